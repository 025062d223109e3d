"""The window and all that sits above the games: start page, menus, files and dialogs."""
