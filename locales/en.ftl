# Parbot in English.

