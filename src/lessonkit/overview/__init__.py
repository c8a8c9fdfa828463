"""What is made from the pages together."""
