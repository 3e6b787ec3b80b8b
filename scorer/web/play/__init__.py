"""Whole games played on phones, against bots and each other. The server deals and referees; the page only draws."""
