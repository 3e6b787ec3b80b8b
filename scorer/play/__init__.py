"""The complete rules of the games, bots that play them, and playtests made of many bots' games."""

# A round that has not ended after so many turns for each player is left unfinished.
TURNS_A_PLAYER = 150
