"""What actors stand on."""
