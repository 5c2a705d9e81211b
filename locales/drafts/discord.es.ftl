
command-submit-this = Enviar como solución
submit-this-not-yours = Ese mensaje no es tuyo. Solo puedes enviar los tuyos.
submit-this-no-moves = No encontré en ese mensaje la solución de un puzle diario abierto. `/submit` te dice qué falla en una lista.
reply-please-delete = No pude borrar tu mensaje. Bórralo, por favor, porque puede revelar la solución.
reply-role-mentioned = Eso menciona mi rol y no a mí, así que no puedo leerlo. Si tiene jugadas, abre su menú y elige **Aplicaciones** › **{ command-submit-this }**.
help-privacy-link = Política de privacidad
status-ping-gone-title = ⚠️ Se eliminó el rol que se mencionaba
status-ping-gone = Las publicaciones ya no mencionan a nadie. Elige otro con `/setup ping_role:`.
role-not-taken-back = No pude retirar el rol de campeón. Un admin puede quitarlo en Ajustes del servidor.
role-problem-rights = El rol da permisos que no deben ganarse con un puzle: { $rights }.
role-problem-channel-rights = En { $channel }, el rol da permisos que no deben ganarse con un puzle: { $rights }.
role-problem-invite = Me falta el permiso Gestionar roles. [Dámelo](<{ $link }>) y vuelve a usar `/setup`.
role-problem-second-factor = Este servidor exige 2FA para moderar, así que el dueño de este bot debe activarla en su cuenta de Discord.
role-problem-unexplained = Discord lo rechazó por un motivo que no conozco.
role-right = { $bit ->
    [0] Crear invitación
    [1] Expulsar miembros
    [2] Banear miembros
    [3] Administrador
    [4] Gestionar canales
    [5] Gestionar servidor
    [7] Ver el registro de auditoría
    [8] Prioridad de palabra
    [10] { permission-view-channel }
    [11] { permission-send-messages }
    [12] Enviar mensajes de texto a voz
    [13] Gestionar mensajes
    [16] { permission-read-message-history }
    [17] Mencionar a todos
    [19] Ver información del servidor
    [20] Conectar
    [21] Hablar
    [22] Silenciar miembros
    [23] Ensordecer miembros
    [24] Mover miembros
    [27] Gestionar apodos
    [28] Gestionar roles
    [29] Gestionar webhooks
    [30] Gestionar expresiones
    [31] Usar comandos de aplicaciones
    [32] Pedir la palabra
    [33] Gestionar eventos
    [34] Gestionar hilos
    [35] Crear hilos públicos
    [36] Crear hilos privados
    [38] Enviar mensajes en hilos
    [39] Usar actividades
    [40] Aislar temporalmente a miembros
    [41] Ver información de suscripciones
    [43] Crear expresiones
    [44] Crear eventos
    [48] Establecer el estado del canal de voz
    [50] Usar aplicaciones externas
    [51] Fijar mensajes
    [52] Omitir el modo pausado
   *[other] permiso número { $bit }
}
