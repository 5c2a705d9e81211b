
command-submit-this = Als Lösung einreichen
submit-this-not-yours = Diese Nachricht ist nicht von dir. Du kannst nur deine eigenen einreichen.
submit-this-no-moves = In dieser Nachricht finde ich keine Lösung für ein offenes Tagesrätsel. `/submit` sagt dir, was an einer Liste nicht stimmt.
reply-please-delete = Ich konnte deine Nachricht nicht löschen. Bitte lösch sie, denn sie könnte die Lösung verraten.
reply-role-mentioned = Das erwähnt meine Rolle und nicht mich, daher kann ich es nicht lesen. Stehen Züge darin, wähl im Menü der Nachricht **Apps** › **{ command-submit-this }**.
help-privacy-link = Datenschutzerklärung
status-ping-gone-title = ⚠️ Die Ping-Rolle wurde gelöscht
status-ping-gone = Beiträge pingen jetzt niemanden. Mit `/setup ping_role:` wählst du eine andere.
role-not-taken-back = Ich konnte die Champion-Rolle nicht zurücknehmen. Ein Admin kann sie in den Servereinstellungen entfernen.
role-problem-rights = Die Rolle gibt Rechte, die man nicht mit einem Rätsel gewinnen darf: { $rights }.
role-problem-channel-rights = In { $channel } gibt die Rolle Rechte, die man nicht mit einem Rätsel gewinnen darf: { $rights }.
role-problem-invite = Mir fehlt die Berechtigung „Rollen verwalten“. [Gib sie mir](<{ $link }>) und nutze dann noch einmal `/setup`.
role-problem-second-factor = Dieser Server verlangt 2FA für die Moderation. Wem dieser Bot gehört, muss daher 2FA für das eigene Discord-Konto einschalten.
role-problem-unexplained = Discord hat abgelehnt, aus einem Grund, den ich nicht kenne.
role-right = { $bit ->
    [0] Einladung erstellen
    [1] Mitglieder kicken
    [2] Mitglieder bannen
    [3] Administrator
    [4] Kanäle verwalten
    [5] Server verwalten
    [7] Audit-Log anzeigen
    [8] Very Important Speaker
    [10] { permission-view-channel }
    [11] { permission-send-messages }
    [12] Text-zu-Sprache-Nachrichten senden
    [13] Nachrichten verwalten
    [16] { permission-read-message-history }
    [17] Alle erwähnen
    [19] Server-Einblicke anzeigen
    [20] Verbinden
    [21] Sprechen
    [22] Mitglieder stummschalten
    [23] Ein- und Ausgabe von Mitgliedern deaktivieren
    [24] Mitglieder verschieben
    [27] Nicknames verwalten
    [28] Rollen verwalten
    [29] WebHooks verwalten
    [30] Ausdrücke verwalten
    [31] Anwendungsbefehle verwenden
    [32] Redeanfrage
    [33] Events verwalten
    [34] Threads verwalten
    [35] Öffentliche Threads erstellen
    [36] Private Threads erstellen
    [38] Nachrichten in Threads senden
    [39] Aktivitäten nutzen
    [40] Mitglieder im Timeout
    [41] Einblicke in Server-Abos anzeigen
    [43] Ausdrücke erstellen
    [44] Events erstellen
    [48] Sprachkanalstatus festlegen
    [50] Externe Apps verwenden
    [51] Nachrichten anheften
    [52] Slow-Modus umgehen
   *[other] Berechtigung Nummer { $bit }
}
