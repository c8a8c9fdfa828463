"""What turns snippets, equations, quizzes and labs into pages. Start at `plugin`."""
