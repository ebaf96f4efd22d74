"""The editor's forms, and the fields that they are made of."""
