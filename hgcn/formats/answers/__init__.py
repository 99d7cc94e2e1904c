"""What happened, when, and who reported it: tables, timelines and disagreements."""
