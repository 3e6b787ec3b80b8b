"""What any program needs of the computer: folders, safe writing, processes and sockets."""
