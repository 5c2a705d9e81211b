
typed-this-week = diese Woche, dieser Woche
typed-last-week = letzte Woche, letzten Woche, letzter Woche, vorige Woche, vergangene Woche, Vorwoche
typed-this-month = dieser Monat, diesen Monat, diesem Monat
typed-last-month = letzter Monat, letzten Monat, voriger Monat, vorigen Monat, vergangener Monat, vergangenen Monat, Vormonat
reply-wrong-list = { $puzzle }: Die Liste löst es nicht. Sie hat keinen Schlag gekostet.
reply-finished = { $puzzle }: Damit bist du schon fertig.
explain-nudges-not-by-method = Die Methode { $method } passt hier nicht: Sie kommt ohne Stupse aus, die beste Lösung aber nicht. Diese Schritte zeigen stattdessen, was die Stupse sparen.
