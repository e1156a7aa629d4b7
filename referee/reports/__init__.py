"""What is made from sessions: summaries, statistics and scoresheets."""
