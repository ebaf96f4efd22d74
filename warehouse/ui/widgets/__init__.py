"""What screens are made of: menus, dialogs, pages and the sidebar."""
