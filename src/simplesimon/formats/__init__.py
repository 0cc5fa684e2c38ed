"""Reading and writing boards, deal lists and solutions."""
