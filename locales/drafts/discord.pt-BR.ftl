
command-submit-this = Enviar como solução
submit-this-not-yours = Essa mensagem não é sua. Você só pode enviar as suas.
submit-this-no-moves = Não achei nessa mensagem a solução de um puzzle diário aberto. `/submit` diz o que há de errado em uma lista.
reply-please-delete = Não consegui apagar sua mensagem. Apague-a, por favor, pois ela pode revelar a solução.
reply-role-mentioned = Isso menciona meu cargo, e não a mim, então não consigo ler. Se tiver lances, abra o menu da mensagem e escolha **Apps** › **{ command-submit-this }**.
help-privacy-link = Política de privacidade
status-ping-gone-title = ⚠️ O cargo mencionado foi apagado
status-ping-gone = As postagens não mencionam mais ninguém. Escolha outro com `/setup ping_role:`.
role-not-taken-back = Não consegui retirar o cargo de campeão. Um admin pode removê-lo nas Configurações do servidor.
role-problem-rights = O cargo dá permissões que não podem ser prêmio de um puzzle: { $rights }.
role-problem-channel-rights = Em { $channel }, o cargo dá permissões que não podem ser prêmio de um puzzle: { $rights }.
role-problem-invite = Não tenho a permissão Gerenciar cargos. [Conceda-a](<{ $link }>) e use `/setup` de novo.
role-problem-second-factor = Este servidor exige 2FA para moderação, então o dono deste bot precisa ativá-la na conta do Discord.
role-problem-unexplained = O Discord recusou por um motivo que não conheço.
role-right = { $bit ->
    [0] Criar convite
    [1] Expulsar membros
    [2] Banir membros
    [3] Administrador
    [4] Gerenciar canais
    [5] Gerenciar servidor
    [7] Ver o registro de auditoria
    [8] Voz prioritária
    [10] { permission-view-channel }
    [11] { permission-send-messages }
    [12] Enviar mensagens em texto-para-voz
    [13] Gerenciar mensagens
    [16] { permission-read-message-history }
    [17] Mencionar todos
    [19] Ver análises do servidor
    [20] Conectar
    [21] Falar
    [22] Silenciar membros
    [23] Ensurdecer membros
    [24] Mover membros
    [27] Gerenciar apelidos
    [28] Gerenciar cargos
    [29] Gerenciar webhooks
    [30] Gerenciar expressões
    [31] Usar comandos de aplicativos
    [32] Pedir para falar
    [33] Gerenciar eventos
    [34] Gerenciar tópicos
    [35] Criar tópicos públicos
    [36] Criar tópicos privados
    [38] Enviar mensagens em tópicos
    [39] Usar atividades
    [40] Membros de castigo
    [41] Ver análises de assinaturas
    [43] Criar expressões
    [44] Criar eventos
    [48] Definir status do canal de voz
    [50] Usar aplicativos externos
    [51] Fixar mensagens
    [52] Ignorar o modo lento
   *[other] permissão número { $bit }
}
