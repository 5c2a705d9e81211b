# Parbot in Brazilian Portuguese, model-translated from en.ftl.

language-name = Português do Brasil
list-separator = {", "}
list-and = { $first } e { $last }
list-or = { $first } ou { $last }
list-more = mais { $count }
no-name = (sem nome)
former-member = um ex-membro
cancel = Cancelar
back = Voltar
cancelled = Cancelado. Nada mudou.
ask-again = Essa pergunta estava desatualizada, então nada foi feito. A situação agora é esta.
points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
against-par = { $over ->
    [0] par
   *[other] +{ $over }
}
time-seconds = { $seconds }s
time-minutes = { $minutes }min { $seconds }s
time-hours = { $hours }h { $minutes }min { $seconds }s
level = { $level ->
    [monday] Segunda
    [tuesday] Terça
    [wednesday] Quarta
    [thursday] Quinta
    [friday] Sexta
    [saturday] Sábado
    [sunday] Domingo
   *[hardest] Extremo
}

weekday = { $number ->
    [1] segunda
    [2] terça
    [3] quarta
    [4] quinta
    [5] sexta
    [6] sábado
   *[7] domingo
}
weekday-short = { $number ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
}
month = { $number ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
month-short = { $number ->
    [1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
   *[12] dez
}
date = { $weekday }, { $day } de { $month }
date-short = { $weekday }, { $day } { $month }
season-week = semana de { $day } de { $month }
season-month = { $month } de { $year }
date-with-year = { $day } de { $month } de { $year }

typed-today = hoje, hj
typed-yesterday = ontem
typed-before-yesterday = anteontem, antes de ontem, antiontem
typed-tomorrow = amanhã
typed-this-week = esta semana, essa semana, nesta semana, nessa semana
typed-last-week = semana passada, semana anterior, última semana
typed-this-month = este mês, esse mês, neste mês, nesse mês
typed-last-month = mês passado, mês anterior, último mês
typed-date-fillers = de, do, da, o, a, em, no, na, dia, feira
typed-year-marks = {""}
typed-month-marks = {""}
typed-day-marks = º, °
typed-noon = meio-dia, meio dia
typed-midnight = meia-noite, meia noite
typed-before-noon = am, a.m., da manhã, de manhã, pela manhã, da madrugada, de madrugada
typed-after-noon = pm, p.m., da tarde, de tarde, à tarde, pela tarde
typed-at-night = da noite, de noite, à noite, pela noite
typed-half-past = e meia
typed-time-fillers = às, à, ao, h, hs, hr, hrs, hora, horas, min, minuto, minutos, e, em ponto

title-practice = { $puzzle } · treino, nível { $level }
title-climb = { $puzzle } · nível { $level }
title-own-position = { $puzzle } · sua posição, fora do ranking
title-round = { $puzzle } · tabuleiro { $board } de { $boards }
title-duel = { $puzzle } · duelo
board-reels-press = Iguale os rolos. Um toque gira cada rolo pela distância dele até o botão. Depois do { $highest } vem o 0.
board-bends-press =
    Zere todas as curvas. { $way ->
        [up] Um toque tira 1 da curva.
       *[down] Um toque soma 1 à curva.
    } { $halves ->
        [nudge] Um ½ precisa de um puxão.
       *[press] Um ½ custa os toques que indica.
    }
board-bends-nudge =
    Um puxão gira um rolo, por 2 tacadas. { $way ->
        [up] Soma 1 à curva dele e tira ½ das vizinhas.
       *[down] Tira 1 da curva dele e soma ½ às vizinhas.
    }
board-dots = Vire as chaves erradas: { $wrong }. A bola segue as setas e vira cada chave no caminho.
board-dots-nudge = Vire as chaves erradas: { $wrong }. A bola segue as setas e vira cada chave. Ou puxe uma chave, por 2 tacadas.
board-strokes = **Tacadas { $strokes }** · Par { $par }
board-to-go = Mais { $count }
board-best = Rec. { $strokes }
board-played = Lances: { $moves }
board-played-nothing = Lances: nenhum
board-turned = Giro de { $turns }
board-bends = Curvas: { $bends }
board-changed = Mudou: { $changes }
board-jumped = A saltou
board-flipped = Viradas: { $gates }
board-welcome = Chegou agora? Aprenda em 1 minuto.
board-streak-ended = Recomeço. Melhor sequência: { days }.
board-clock = ⏱️ Seu tempo está correndo. Ele só desempata.
board-clock-round = ⏱️ Fecha { $time }. O tempo desempata.
board-clock-duel = ⏱️ Contra { $name } · termina { $time }
board-missed = Essa lista não resolve. Ela não foi jogada e custou { $cost } tacadas. Teria levado a `{ $position }`.
board-coaching-held-back = Sem ajuda aqui enquanto houver um tabuleiro deste tamanho valendo ranking. Desfazer a traz de volta.
board-try-is-full = Isso não foi jogado, pois uma tentativa comporta { $limit } lances. Desfaça ou reinicie, que é grátis.
board-list-played = Essa lista não resolveu. Desfazer tira a lista toda.
unranked-peeked = Fora do ranking: você escolheu ver spoilers deste quebra-cabeça.
unranked-late = Fora do ranking: já fechou.
unranked-voided = Fora do ranking: um admin anulou este dia.
unranked-removed = Fora do ranking: um admin removeu este resultado.
unranked-excluded = Fora do ranking: um admin excluiu você das classificações deste servidor.
unranked-spent = Fora do ranking: você já tinha começado antes de seus dados serem apagados.
unranked-in-public = Fora do ranking.
hint = { $kind ->
    [nudge] 💡 Dica: puxe **{ $move }**.
   *[press] 💡 Dica: toque **{ $move }**.
}
hint-undo = { $kind ->
    [nudge] 💡 Dica: desfaça { $count ->
        [one] { $count } lance
       *[other] { $count } lances
    } e puxe **{ $move }**.
   *[press] 💡 Dica: desfaça { $count ->
        [one] { $count } lance
       *[other] { $count } lances
    } e toque **{ $move }**.
}
ask-hint = **Quer uma dica?** Ela soma { $cost } tacadas e mostra um toque ideal para dar agora.
ask-hint-tries = **Quer uma dica?** Ela mostra o próximo passo rumo ao par. Se nenhuma dica já citou esse lance, soma { $cost } tacadas a esta tentativa e às próximas.
ask-hint-ends = **Quer uma dica?** Ela soma { $cost } tacadas, então nenhuma tentativa bateria mais o seu recorde. Sua partida terminaria, e seu recorde continuaria valendo.
ask-give-up-practice = **Desistir?** Você vai ver a solução.
ask-give-up = **Desistir?** Você vai ver a solução e ficar sem pontos. Não há segunda chance.
ask-answer-practice = **Ver a resposta?** Isso encerra este tabuleiro.
ask-answer-climb = **Ver a resposta?** Isso encerra este tabuleiro, e você desce um nível.
ask-answer-solved = **Ver a resposta?** Seu recorde continua valendo, mas você não poderá tentar de novo.
ask-answer = **Ver a resposta?** Você fica sem pontos e não poderá tentar de novo.
ask-forfeit = **Desistir?** Você verá a resposta e perde o duelo por desistência.
button-undo = Desfazer
button-reset = Zerar
button-type = Digitar
button-hint = Dica
button-take-hint = Usar a dica
button-keep-playing = Continuar jogando
button-give-up = Desistir
button-give-up-yes = Sim, desistir
button-answer = Ver resposta
button-answer-yes = Sim, mostrar
button-working = Ver contas
button-hide-working = Ocultar contas
button-start = Aprenda em 1 minuto
button-its-lesson = Lição
button-web = Jogar no navegador
button-to-lesson = Voltar
switch-up = Toque +
switch-down = Toque -
switch-nudge-up = Puxão +
switch-nudge-down = Puxão -

form-title = Digitar lances
form-board = O tabuleiro (só para consulta)
form-moves = Seus lances
form-example = Por exemplo: { $moves }
form-reels-key = Depois do { $highest } vem o 0.
form-dots-holes = Furos: { $holes }
form-dots-key = ✗ = errada
which-puzzle = Essa lista é de qual puzzle? Vou jogá-la nesse tabuleiro, e você pode desfazer de graça.
which-puzzle-costs = Essa lista é de qual puzzle? Se ela não resolver o que você escolher, custa { $cost } tacadas.

result-par = ⛳ Resolvido no par!
result-solved = Resolvido!
result-unsolved = Não resolvido.
score = { $strokes ->
    [0] { $strokes } tacadas, par { $par }
    [one] { $strokes } tacada, par { $par }
   *[other] { $strokes } tacadas, par { $par }
}
score-gave-up = { $strokes ->
    [0] Desistiu após { $strokes } tacadas; o par é { $par }
    [one] Desistiu após { $strokes } tacada; o par é { $par }
   *[other] Desistiu após { $strokes } tacadas; o par é { $par }
}
score-saw-answer = Viu a resposta; o par é { $par }
score-out-of-strokes = A partida termina com { $limit } tacadas; o par é { $par }
result-place = { $place }º lugar de { $solvers } até agora
result-final-place = { $place }º lugar de { $solvers }
result-streak = 🔥 { days }
result-streak-best = 🔥 { days }, seu recorde
result-streak-round = 🎉 **{ days } seguidos!**
result-streak-round-best = 🎉 **{ days } seguidos**, seu recorde!
result-worse-try = Esta tentativa levou { $strokes } tacadas, então vale o seu recorde.
result-can-save = { $count ->
    [one] Ainda dá para poupar { $count } tacada. Tentar de novo é grátis.
   *[other] Ainda dá para poupar { $count } tacadas. Tentar de novo é grátis.
}
result-hints-limit = Com as dicas que você usou, não dá para fazer melhor.
result-closed = O tempo acabou. Vale o seu recorde.
result-duel-waits = O resultado sai no canal no máximo { $time }.
review-idea = A ideia que faltou: **{ $idea }**
mistake-move = Maior erro: **{ $move }** na tacada { $stroke } (+{ $loss }).
mistake-undone = Maior erro: **{ $move }** na tacada { $stroke }, que você desfez (+{ $loss }).
mistake-hint = Maior custo: uma dica na tacada { $stroke } (+{ $loss }).
mistake-list = Maior erro: uma lista errada na tacada { $stroke } (+{ $loss }).
button-retry = Tentar melhorar
button-details = Detalhes
button-share = Compartilhar
button-discuss = Conversar
button-discuss-anyway = Encerrar e conversar
button-play = Jogar { $puzzle }
button-leaderboard = Ranking
button-another = Outro
button-harder = Tentar nível { $level }
button-lesson = Lição: { $name }
button-next-lesson = Próxima lição
button-next-course = Aprender { $puzzle }
button-practise = Treinar
button-lesson-again = Outro parecido
climb-goal = Par sem dica sobe um nível.
climb-new-idea = Ideia nova: **{ $name }**
climb-level = Nível { $level }
climb-up = ⬆️ Você subiu para o nível { $level }
climb-down = ⬇️ Você desceu para o nível { $level }
climb-hinted = Ainda no nível { $level }, por causa da dica
climb-top = 🏔️ Nível { $level }, o mais alto
climb-best = recorde { $level }
share-unranked = fora do ranking
share-posted = Seu cartão está a caminho de { $channel }. Compartilhar de novo o atualiza.
share-updated = Estou atualizando seu cartão em { $channel }.
share-failed = Minha última tentativa com seu cartão em { $channel } falhou: { $cause }. Vou tentar de novo.
share-copy = Copie o texto desta mensagem para compartilhar em outro lugar.
discuss-not-yet-title = Você ainda pode melhorar a marca de hoje
discuss-not-yet = O tópico é cheio de spoilers, então é para quem já terminou. Se você entrar agora:
discuss-joined = Você está em { $thread }. Lá pode escrever lances.
discuss-solutions = { $name } fechou

review-title = Detalhes
review-scramble = Embaralhamento: `{ $position }`
review-strokes = Suas tacadas
review-more = … e mais { $count }
review-lost = Onde o par escapou
review-lost-presses = Toques desperdiçados: +{ $strokes }
review-lost-nudges = Puxões desperdiçados: +{ $strokes }
review-lost-undone = Toques desfeitos: +{ $strokes }
review-lost-hints = Dicas: +{ $strokes }
review-lost-lists = Listas erradas: +{ $strokes }
review-key = ✅ aproximou · ❌ não aproximou · ↩️ desfeito · 💡 dica · 📝 lista errada
review-key-nudge = ✅ sem perda · ❌ custou tacadas naquele ponto · 💡 dica
review-counts = Toques em cada botão
review-you = Você
review-best = Ideal
review-picture = { $position } resolvido passo a passo com { $moves }.

post-ping = { $role } Saíram os puzzles de hoje.
post-needs-embeds = Só vê botões? Ative a prévia de links em Configurações › Chat.
post-first = O Parbot é golfe de quebra-cabeças, com tabuleiros novos todo dia. O par é o melhor resultado possível.
post-classic = Resolva cada um com o mínimo de toques que conseguir.
post-nudge = Resolva cada um com o mínimo de tacadas que conseguir. Vale a sua melhor tentativa.
post-race = **Dia de corrida.** Jogar mostra um embaralhamento só seu e dispara o seu cronômetro.
post-how = { $play } até { $time }
post-heading = { $puzzle } · par { $par }
clue-nudges =
    { $count ->
        [0] Sem puxão
        [1] Um puxão
        [2] Dois puxões
        [3] Três puxões
       *[other] { $count } puxões
    }
clue-nudges-last = Puxões no fim
clue-steering = Desvie uma bola
post-solvers = 👥 Resolvido por { $count } · { $atpar } no par
post-sealed = { $board }, em segredo
post-footer-race = Vence quem der menos tacadas, e o tempo desempata.
post-footer-reply = Ou responda com lances e menção.
post-footer-spoiler = Ou responda com lances entre ||barras de spoiler|| e com menção.
post-picture = { $puzzle }: { $position }, par { $par }.
button-how = Como jogar
recap-title = Resumo de { $date }
recap-champions = { $count ->
    [one] 🏆 Campeão · { $season }: { $names } ({ $points })
   *[other] 🏆 Campeões · { $season }: { $names } ({ $points })
}
recap-more-divisions = Mais divisões: { $count }, em `/leaderboard`
recap-voided = Este dia foi anulado. Ele não vale nada e não quebra nenhuma sequência.
recap-best = recorde { $strokes }
recap-streak = 🔥 Sequência do servidor: { days }
recap-idea = { $idea }: `{ $nudges }`
recap-solution = Linha do par: `{ $moves }`
recap-nobody = Nenhuma solução no ranking.
recap-race = Cada participante teve seu próprio embaralhamento.

reply-solves-nothing = Essa lista não resolve nenhum puzzle de hoje. Não custou nada.
reply-solves-nothing-last = Essa lista não resolve nenhum puzzle de hoje. Não custou tacadas, mas não aceito mais respostas suas hoje. Use Jogar ou `/submit`.
reply-restricted = Não aceito mais respostas suas hoje. Use Jogar ou `/submit`.
reply-unreadable = Não entendi o item { $number } dessa lista como um lance de hoje. Não custou nada. `/submit` diz o motivo, só para você.
reply-no-nudges = Essa lista tem um puxão, mas os tabuleiros de hoje usam as regras clássicas, que não permitem puxões. Não custou nada.
reply-wrong-list = { $puzzle }: essa lista não o resolve. Não custou tacadas.
reply-finished = { $puzzle }: você já terminou.
reply-race = Na corrida, não aceito respostas no chat. Clique em Jogar para receber um embaralhamento só seu.
reply-round-solved = Isso resolve seu tabuleiro da rodada ou do duelo, e vale.
reply-round-over = Isso resolve um tabuleiro de rodada ou duelo que já terminou para você. Nenhum resultado muda.
reply-role-mentioned = Isso menciona meu cargo, e não a mim, então não consigo ler. Se tiver lances, abra o menu da mensagem e escolha **Apps** › **{ command-submit-this }**.
reply-pointer = Eu posto quebra-cabeças novos todo dia. Clique em Jogar ou comece por Como jogar.
reply-please-delete = Não consegui apagar sua mensagem. Apague-a, por favor, pois ela pode revelar a solução.
submit-this-no-moves = Não achei nessa mensagem a solução de um puzzle diário aberto. `/submit` diz o que há de errado em uma lista.
submit-this-not-yours = Essa mensagem não é sua. Você só pode enviar as suas.

table-name = Ranking
table-all-time = geral
table-with-year = { $when } de { $year }
table-streaks = Ranking · sequências ativas
table-rule-day = Pontos e tacadas acima do par.
table-rule-race = Pontos e o tempo, que desempata.
table-rule-times = O tempo é a soma das corridas, e desempata.
table-rule-week = Pontos. Valem os { $days } melhores dias de cada jogador.
table-rule-spare = Os outros dias, entre parênteses, desempatam.
table-rule-all = Pontos. Todos os dias valem.
table-rule-streak = Desafios resolvidos em dias seguidos.
table-streak-any-puzzle = Qualquer puzzle vale para a sequência, então a tabela é a mesma para os dois.
table-players = { $count ->
    [0] { $count } jogadores.
    [one] { $count } jogador.
   *[other] { $count } jogadores.
}
table-page = Página { $page } de { $pages }.
table-not-on-it = Você ainda não está nesta tabela.
table-empty-open = Nenhuma solução no ranking ainda. Use { $play } e saia na frente.
table-empty-paused = Nenhuma solução no ranking. O desafio diário está pausado.
table-empty-voided = Nenhuma solução no ranking. Esse desafio foi anulado.
table-empty-closed = Nenhuma solução no ranking, e não há desafio aberto agora.
table-empty-past = Nenhuma solução no ranking.
table-empty-no-daily = Este servidor não teve desafio diário nessa época.
table-empty-future = Isso ainda está por vir.
table-champions = { $name } · hall da fama
table-rule-champions = 🏆 Semanas vencidas. 👑 Meses vencidos.
table-empty-champions = Nenhuma semana terminou com um campeão ainda.
table-ratings = Ranking · duelos
table-rule-ratings = Rating e duelos valendo rating. São precisos { $count }, um deles nos últimos { $days } dias.
table-empty-ratings = Ainda não há ninguém na lista. Comece um duelo com `/duel`.
button-post = Postar
table-empty-streaks = Ninguém tem uma sequência agora.
division = Divisão { $number }
division-newcomers = Novatos
division-up = ⬆️ Nesta semana você sobe para a **{ $division }**.
division-down = ⬇️ Nesta semana você joga na **{ $division }**.
division-into = 🏅 Sua tabela nesta semana: **{ $division }**
division-place = { $division }: { $place }º de { $members }
division-gap = { $points } atrás de { $name }
division-gap-none = Empate com { $name }, que vence no desempate
division-one-above = quem está acima
button-division = Minha divisão
button-previous = Anterior
button-next = Próxima
button-today = Hoje
button-week = Semana
button-month = Mês
button-all = Geral
button-streaks = Sequências
button-champions = Campeões
button-duels = Duelos
days = { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
}
stats-title = Estatísticas
stats-none = { $name } ainda não tem soluções no ranking daqui.
stats-points = **Pontos:** Semana { $week } · Mês { $month } · Geral { $all }
stats-best-days = Na semana, contam os { $days } melhores dias.
stats-streak = **Sequência:** { $days } · recorde { $best }
stats-divisions-won = **Divisões vencidas:** { $count }
stats-level = **{ $puzzle }:** nível { $level } · recorde { $best }
stats-at-par = { $solves ->
    [0] **No par:** { $percent }%, { $count } de { $solves } soluções
    [one] **No par:** { $percent }%, { $count } de { $solves } solução
   *[other] **No par:** { $percent }%, { $count } de { $solves } soluções
}
stats-rating = { $count ->
    [0] **Rating de duelos:** { $rating } após { $count } duelos
    [one] **Rating de duelos:** { $rating } após { $count } duelo
   *[other] **Rating de duelos:** { $rating } após { $count } duelos
}
calendar-weekdays = S T Q Q S S D
calendar-key = Cada dia mostra { $puzzles }: ★ é o par, e +2, duas tacadas a mais.
calendar-picture = Resultados por dia. { $days }
button-days = Dias { $first }–{ $last }
past-moves = Seus lances: `{ $moves }`
past-missed = Este você perdeu. Ainda dá para jogar, fora do ranking.
button-review = Rever { $puzzle }
button-practise-puzzle = Treinar { $puzzle }
button-calendar = Calendário
button-my-day = Meu dia

solve-assumed-base = Considerei a base { $base }. Para usar outra, termine a posição com algo como "base 8".
solve-solved = **Par 0.** Já está resolvido.
solve-par = **Par { $par }:** `{ $moves }`
solve-unsolvable = **Sem solução.** { $reason }
solve-nudges-held-back = Tem solução. Termine a posição com `nudge` para pedi-la.
solve-both = 
    -# Só com toques
    { $presses }
    -# Com puxões, como neste servidor
    { $nudges }
solve-no-explanation = Sem explicação
guard-title = Isso pode ser spoiler do seu puzzle
guard-here = Você ainda tem em aberto um tabuleiro de { $puzzle } deste tamanho ({ $board }) valendo ranking. Até uma posição parecida entregaria a resposta.
guard-finish-first = Termine-o primeiro. Se continuar mesmo assim:
guard-if-anyway = Você ainda pode melhorar sua marca. Se continuar mesmo assim:
guard-in-another-server = { $name }, em outro servidor
guard-loses-rank = { $when ->
    [before] Sua partida fica **fora do ranking** de vez. Você não fará pontos.
   *[after] Sua partida agora está fora do ranking. Você ainda pode jogá-la.
}
guard-loses-all = { $when ->
    [before] Sua partida **termina**. Você não fará pontos.
   *[after] Sua partida terminou sem pontos.
}
guard-keeps = { $when ->
    [before] Sua partida **termina**, e seus { $points } continuam valendo.
   *[after] Sua partida terminou, e seus { $points } continuam valendo.
}
button-solve-anyway = Resolver mesmo assim
button-practise-anyway = Treinar mesmo assim

help-idea = Golfe de puzzles. Resolva o embaralhamento de cada dia com o mínimo de tacadas que conseguir. O **par** é o mínimo comprovado.
help-how-title = Como jogar
help-reels =
    Deixe todos os rolos com o mesmo dígito. Um botão gira cada rolo pela distância dele até esse botão.{ $rules ->
        [nudge] {" "}A **curva** sob cada rolo conta os toques de que o botão dele precisa, e um ½ pede um puxão.
       *[classic] {""}
    }
help-dots = Vire todas as chaves quadradas. A bola segue as setas e vira cada chave no caminho.
help-scoring-title = Pontuação
help-scoring-classic = Você tem uma partida valendo ranking, e cada toque é uma tacada. Um toque desfeito também conta. Uma dica soma 2 tacadas, e uma lista digitada que não resolve também. O par vale 100 pontos, e qualquer solução, pelo menos 10.
help-scoring-nudge = Um toque custa 1 tacada. Um **puxão** move só um rolo ou uma chave, e custa 2. Desfazer devolve as tacadas, e vale a sua melhor solução do dia. Uma dica soma 2 tacadas. O par vale 100 pontos, e qualquer solução, pelo menos 10.
help-new-title = Chegou agora?
help-new-classic = No chute você não vai longe, mas cada puzzle tem um método simples. As lições ensinam.
help-new-nudge = Só com puxões já dá para terminar qualquer tabuleiro. As lições mostram como poupar tacadas.
help-play-title = Jogar
help-play =
    `/play` abre o tabuleiro de hoje
    `/submit` joga lances digitados, como `D+2 E-2`
    `/learn` tem lições curtas e marca as feitas
    `/practice` { $rules ->
        [nudge] sobe 20 níveis, de um toque até além do domingo
       *[classic] sorteia tabuleiros fora do ranking
    }
    `/solve` resolve qualquer posição
help-compete-title = Competir
help-compete =
    `/round` começa uma rodada rápida, aberta a todos
    `/duel` chama um amigo, que tem um dia para jogar
    `/leaderboard` e `/stats` mostram o ranking e os campeões
    `/remind` manda uma mensagem direta antes de o desafio diário fechar
help-divisions = `/leaderboard period:division` mostra seus rivais desta semana
help-admins-title = Admins
help-admins =
    `/setup` escolhe o canal, o horário e as regras
    `/admin` pausa, inspeciona, exclui, anula, restaura, exporta e apaga
help-privacy-title = Privacidade
help-privacy = Guardo seu ID, seu nome exibido e seus lances e pontos, que os admins deste servidor podem ver, e seus níveis de treino e lições. Não guardo conversas. `/mydata export` mostra tudo, e `/mydata delete` apaga. Os dados de um servidor são apagados 30 dias depois que me removem dele. Para relatar um problema, use o contato no meu perfil.
help-privacy-link = Política de privacidade

remind-on = Lembretes ativados. Se você não tiver resolvido nada até as 19:00 do servidor, mando uma mensagem direta. Se o desafio abre ou fecha perto dessa hora, ela chega duas horas antes do fechamento. Você precisa permitir mensagens diretas deste servidor.
remind-from-next = Eles começam no próximo desafio diário.
remind-off = Lembretes desativados neste servidor.
remind-refused = ⚠️ Não consegui mandar uma mensagem direta para você, então seus lembretes foram desativados. Permita mensagens diretas deste servidor e use `/remind` de novo.
reminder = ⛳ O desafio diário em { $channel } fecha às { $time }, e você ainda não resolveu.
reminder-last = Você não joga há uma semana, então este é o último lembrete. Use `/remind` no servidor para reativá-los.
button-stop-reminders = Parar lembretes
mydata-export = Aqui está tudo o que guardo sobre você, de todos os servidores.
mydata-export-part = Seus dados não cabem em um arquivo só. Aqui está uma parte.
mydata-export-last = Aqui está a última parte dos seus dados.
button-next-part = Próxima parte
mydata-ask-title = Apagar todos os seus dados?
mydata-ask = Seu nome, partidas, pontos, sequências, ratings, níveis de treino, lições feitas e lembretes somem de **todos** os servidores, para sempre. Você não ganha outra chance em um desafio ou rodada que já começou.
button-delete-my-data = Apagar meus dados
mydata-deleted = Seus dados foram apagados.

setup-title = O Parbot está configurado
setup-first = O desafio de hoje está a caminho de { $channel }.
setup-again = Os embaralhamentos de hoje serão postados de novo em { $channel }. As outras mudanças valem a partir do próximo desafio.
setup-unchanged = As mudanças nos puzzles valem a partir do próximo desafio.
setup-while-paused = O desafio está pausado, então nada é postado até `/admin resume`.
setup-stays-open = O desafio de { $date } fica aberto até { $time }.
setup-short = O desafio de { $date } é curto, de { $from } até { $to }. Perdê-lo não quebra nenhuma sequência.
setup-new-time = O novo horário começa com o post de { $time }.
setup-skipped = Não haverá desafio para { $dates }, pois até lá o novo horário já terá passado. Nenhuma sequência é quebrada.
setup-settings-title = Configurações
setup-settings =
    Canal: { $channel }
    Horário: { $time } em `{ $zone }`
    Puzzles: { $puzzles }
    Modo: { $mode ->
        [race] corrida (embaralhamentos secretos, e o tempo desempata)
       *[open] aberto (o mesmo embaralhamento para todos)
    }
    Regras: { $rules ->
        [classic] clássicas (só toques, e uma tentativa)
       *[nudge] com puxões (todos conseguem terminar, e vale a melhor tentativa)
    }
    Dificuldade: { $difficulty ->
        [gentle] leve
        [hard] difícil
       *[standard] padrão
    }
    Menções: { $pings }
    Cargo de campeão: { $champions }
    Idioma dos posts: { $language }
setup-language-of-server = o do servidor
setup-no-role = nenhum
setup-nobody = ninguém
setup-next-title = Próximo post
setup-paused = Pausado até `/admin resume`.
setup-role-title = ⚠️ Esse cargo não pode ser mencionado
setup-role = { $role } não pode ser mencionado, então não será notificado. Nas configurações do cargo, permita que qualquer um o mencione.
setup-manage-messages = Opcional: com Gerenciar mensagens nesse canal, eu apago as respostas que entregariam a solução.
setup-threads = Opcional: com Criar tópicos privados e Enviar mensagens em tópicos num canal de texto, quem terminar ganha um tópico para conversar.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-embed-links = Inserir links
permission-attach-files = Anexar arquivos
permission-read-message-history = Ver histórico de mensagens

status-title = Status
status-last-title = Último post
status-none = Nenhum ainda.
status-void = { $date } (anulado)
status-sent = Postado em { $channel } em { $time }.
status-about-to = Prestes a ser postado.
status-waits-for-resume = Não postado em { $channel }, pois o desafio está pausado.
status-retrying = ⚠️ Ainda não postado: { $cause }. Vou continuar tentando.
status-failed = ⚠️ Não postado: { $cause }. Corrija isso e use `/setup` para postar.
status-not-posted = Não postado.
failure-channel-gone = o canal foi apagado
failure-cannot-see = não consigo ver o canal (Ver canal)
failure-missing-permissions = me falta uma permissão no canal (Enviar mensagens, Inserir links ou Anexar arquivos)
failure-message-gone = a mensagem foi apagada
failure-day-closed = o dia fechou antes de o post sair
failure-unreachable = o Discord não respondeu
failure-intercepted = a rede do Discord barrou meu pedido
failure-timed-out = um moderador me colocou de castigo
failure-direct-messages-off = o membro não aceita mensagens diretas
failure-limited = o Discord me pediu para esperar
failure-bad-token = o Discord recusou meu token
failure-refused = o Discord recusou a mensagem
failure-database = não consegui ler meu banco de dados
failure-fault = houve uma falha no bot
admin-paused = Pausado. Um desafio aberto continua até a hora de fechar. Nenhum novo é postado, e os dias de pausa não quebram sequências.
admin-not-paused = O desafio não está pausado. Próximo post: { $time }.
admin-paused-already = O desafio já está pausado. `/admin resume` o retoma.
admin-resumed = Retomado. O próximo post sai em { $time }.
admin-resumed-now = Retomado. O desafio de hoje está a caminho. O próximo post sai em { $time }.
void-ask-title = Anular { $date }?
void-ask = { $count ->
    [0] O dia tem { $count } resultados para tirar do ranking e não vai quebrar sequências. `/admin restore` desfaz isso.
    [one] { $count } resultado vai sair do ranking, e o dia não vai quebrar sequências. `/admin restore` desfaz isso.
   *[other] { $count } resultados vão sair do ranking, e o dia não vai quebrar sequências. `/admin restore` desfaz isso.
}
button-void = Anular o dia
void-done = Dia anulado: { $date }.
tables-continuing = As tabelas ainda estão sendo atualizadas, e isso termina sozinho.
remove-ask-title = Remover este resultado?
remove-ask = Os resultados de { $name } de { $date }, que valem { $points }, vão sair do ranking, sem segunda chance. `/admin restore` desfaz isso.
remove-ask-one = O resultado de { $name } em { $puzzle } de { $date }, que vale { $points }, vai sair do ranking, sem segunda chance. `/admin restore` desfaz isso.
button-remove = Remover
remove-done = { $count ->
    [0] { $count } resultados removidos.
    [one] { $count } resultado removido.
   *[other] { $count } resultados removidos.
}
erase-ask-title = Apagar os dados deste servidor?
erase-ask = As configurações, os desafios e os resultados de todos os membros somem para sempre, e os posts param. Use `/admin export` antes para salvar os resultados.
button-erase = Apagar tudo
erase-done = Os dados deste servidor foram apagados. Use `/setup` para recomeçar.
erase-continuing = O pedido foi registrado, e os dados estão sendo apagados. Isso termina sozinho, mesmo que eu seja reiniciado.
forget-ask-title = Apagar os dados deste membro?
forget-ask = Tudo o que guardo sobre { $name } neste servidor some para sempre.
button-forget = Apagar
forget-done = Os dados desse membro neste servidor foram apagados.
export-done = { $count ->
    [0] { $count } resultados.
    [one] { $count } resultado, a partir do dia mais recente.
   *[other] { $count } resultados, a partir do dia mais recente.
}
export-rest = É tudo o que cabe em um arquivo: `/admin export until:{ $date }` traz os mais antigos.

status-role-title = ⚠️ Não foi possível mudar o cargo de campeão
status-ping-gone-title = ⚠️ O cargo mencionado foi apagado
status-ping-gone = As postagens não mencionam mais ninguém. Escolha outro com `/setup ping_role:`.
status-actions-title = Últimas ações dos admins
status-participation-title = Jogadores · novos · terminaram
status-excluded-title = Membros excluídos
status-doubtful-title = Mais rápido do que uma pessoa conseguiria ler e jogar
status-doubtful = { $when } { $name } · { $puzzle }, par { $par }, em { $time }
role-problem-gone = O cargo foi apagado.
role-problem-managed = O Discord gerencia esse cargo, então ninguém pode atribuí-lo.
role-problem-rights = O cargo dá permissões que não podem ser prêmio de um puzzle: { $rights }.
role-problem-channel-rights = Em { $channel }, o cargo dá permissões que não podem ser prêmio de um puzzle: { $rights }.
role-problem-invite = Não tenho a permissão Gerenciar cargos. [Conceda-a](<{ $link }>) e use `/setup` de novo.
role-problem-above-bot = O cargo não está abaixo do meu cargo mais alto. Mova-o para baixo nas Configurações do servidor.
role-problem-caller-lacks-permission = Você não tem a permissão Gerenciar cargos.
role-problem-above-caller = O cargo não está abaixo do seu cargo mais alto.
role-problem-second-factor = Este servidor exige 2FA para moderação, então o dono deste bot precisa ativá-la na conta do Discord.
role-problem-unexplained = O Discord recusou por um motivo que não conheço.
role-not-taken-back = Não consegui retirar o cargo de campeão. Um admin pode removê-lo nas Configurações do servidor.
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
restore-results = { $count ->
    [one] { $count } resultado removido de { $date } voltou a valer.
   *[other] { $count } resultados removidos de { $date } voltaram a valer.
}
restore-day = { $date } não está mais anulado.
restore-player = Os resultados de { $name } de { $date } voltaram a valer.
restore-still-removed = { $count ->
    [one] { $count } resultado desse dia continua removido, e `/admin restore` o traz de volta.
   *[other] { $count } resultados desse dia continuam removidos, e `/admin restore` os traz de volta.
}
exclude-done = { $name } está fora do ranking, dos campeões, das rodadas e dos ratings. Nada foi apagado, e `/admin include` desfaz isso.
exclude-already = { $name } já está de fora.
include-done = { $name } voltou ao ranking, com todos os resultados.
include-already = { $name } não está de fora.
inspect-title = Partidas de { $date }
inspect-no-board = Enviada como lista, sem abrir o tabuleiro; o relógio começa aí.
inspect-unsolved = Ainda não resolvido
inspect-timing-only = Só os tempos, pois este ainda está aberto para você.

round-title = 🏁 Rodada
round-result-title = 🏁 Rodada · resultado
round-terms = { $count ->
    [one] { $puzzle } · { $level } · par { $pars }
   *[other] { $puzzle } · { $level } · { $count } tabuleiros, par { $pars }
}
round-open = { $host } começou a rodada. Ela fecha em { $time }.
round-players = { $count ->
    [0] Ninguém entrou ainda.
   *[other] Na rodada: { $names }
}
round-footer = Entrar mostra um embaralhamento só seu e dispara o seu cronômetro. Valem os pontos, depois o tempo.
round-unsolved = não resolveu
round-nobody = 🏁 Ninguém entrou na rodada de { $host }.
round-over = 🏁 A rodada de { $host } terminou. O resultado está mais abaixo.
round-winners =
    { $count ->
        [one] 🥇 { $names } venceu a rodada.
       *[other] 🥇 { $names } venceram a rodada.
    }
round-no-winner = Ninguém resolveu um tabuleiro.
round-total = Total: { $figures }
round-not-opened = não aberto
round-closes = Fecha { $time }.
round-started = Sua rodada está sendo postada aqui. Ela fecha em { $time }.
round-ended = A rodada fechou.
duel-title = ⚔️ Duelo
duel-invitation = { $opponent }, { $host } chamou você para um duelo.
duel-invited = O convite expira { $time }.
duel-rules = Joguem em até um dia após aceitar. Cada um tem 15 minutos desde que abre seu tabuleiro. Vence quem der menos tacadas e, depois, quem abrir mais de 10 segundos.
duel-rated = Vale rating se os dois abrirem o tabuleiro.
duel-accepted = { $host }, { $opponent } aceitou seu duelo. Ele fecha { $time }. Jogar dispara o seu cronômetro.
duel-open = { $host } contra { $opponent }. Fecha em { $time }.
duel-declined = ⚔️ { $opponent } recusou o convite de { $host }.
duel-lapsed = ⚔️ O convite de { $host } para { $opponent } expirou.
duel-withdrawn = ⚔️ { $host } retirou o convite para { $opponent }.
duel-over = ⚔️ { $host } contra { $opponent } terminou. O resultado está mais abaixo.
duel-winner = 🥇 { $name } venceu.
duel-draw = Deu empate.
duel-unfinished = Ninguém terminou, então o rating não muda.
duel-solve = { $strokes ->
    [0] { $strokes } tacadas · { $time }
    [one] { $strokes } tacada · { $time }
   *[other] { $strokes } tacadas · { $time }
}
duel-rating = Rating { $before } → { $after }
duel-absent = não jogou
duel-you-won = 🥇 Você venceu o duelo.
duel-they-won = Quem venceu o duelo foi { $name }.
duel-unrated-friendly = Não vale rating: só valem os dois primeiros duelos do dia de cada dupla.
duel-unrated-unplayed = Não valeu rating, pois só um abriu o tabuleiro.
duel-unrated-offline = Não valeu rating, pois fiquei offline em parte do duelo.
duel-unrated-struck = Não valeu rating.
duel-sent = Seu convite está sendo postado aqui. Aviso você se ele for aceito.
duel-off = O duelo foi cancelado.
duels-none = Você não tem nenhum duelo aberto. Informe um `opponent` em `/duel` para começar um.
duels-yours = **Seus duelos** ({ $count } de { $most })
duels-accepted = Aceito. Clique em Jogar quando tiver 15 minutos: isso mostra seu tabuleiro e dispara o cronômetro.
duels-one-already = Vocês dois já têm este aberto.
duels-sent = Você convidou. Expira { $time }.
duels-received = Convidou você. Expira { $time }.
duels-to-play = Falta você jogar. Fecha { $time }.
duels-played = Você já jogou. Fecha { $time }.
button-join = Entrar
button-my-result = Meu resultado
button-next-board = Próximo tabuleiro
button-accept = Aceitar
button-decline = Recusar
button-withdraw = Retirar convite
button-play-now = Jogar
button-rematch = Revanche
button-done = Pronto
button-standing = Como estou
button-board = Tabuleiro { $number }
button-end-round = Encerrar rodada
error-round-too-large = Uma rodada pode ter até 60 minutos e 3 tabuleiros. Com Gerenciar servidor, são 4320 minutos (três dias) e 10 tabuleiros.
error-round-one-at-a-time = Este canal já tem uma rodada. Você pode entrar nela.
error-round-too-many = Você postou seis rodadas e convites na última hora. Poderá postar outro { $time }.
error-round-cannot-post = Não posso postar aqui. Rodadas e duelos precisam de um canal de texto, não de um tópico, em que eu tenha as permissões do desafio diário.
error-round-in-discussion = Este tópico é para falar do desafio. Comece rodadas e duelos em um canal.
error-round-excluded = Um admin excluiu você das rodadas e dos duelos deste servidor. `/practice` está sempre aberto.
error-round-opponent-excluded = Esse membro não pode duelar neste servidor.
error-round-yourself = Não dá para duelar contra si. Escolha outro membro ou experimente `/practice`.
error-round-bot = Bots não duelam. Escolha um membro.
error-round-busy = Você tem cinco duelos e convites abertos, que é o máximo. Termine ou cancele um primeiro.
error-round-opponent-busy = Esse membro só pode ter outro duelo quando um dos dele terminar.
error-round-just-declined = Seu último convite para esse membro não foi aceito. Você poderá mandar outro { $time }.
error-round-not-invited = Esse convite é para outro membro. Mande o seu com `/duel`.
error-round-not-your-duel = Esse duelo é entre outros dois membros. Comece o seu com `/duel`.
error-round-not-accepted = O convite ainda não foi aceito.
error-round-accepted = O duelo já foi aceito. Clique em Jogar.
error-round-invitation-over = Esse convite não vale mais. Mande outro com `/duel`.
error-round-closed = Já fechou, e você não participou. Comece outra rodada com `/round`.
error-round-spent = Você já tinha começado esta rodada antes de seus dados serem apagados, então não pode entrar de novo.
error-round-opponent-gone = Os dados do outro jogador foram apagados. Mande outro convite com `/duel`.
error-round-gone = Essa rodada não está mais guardada. Comece outra com `/round`.
error-round-none-open = Este canal não tem rodada aberta.
error-round-not-alone = Outros já entraram, então a rodada segue até fechar. Um admin pode encerrá-la.

error-unknown = Não conheço esse botão ou comando. Pode ser de uma versão antiga. `/play` abre o tabuleiro de hoje.
error-not-in-server = O Parbot é jogado em servidores. Use este comando em um deles.
error-not-yours = Esse botão é de outro membro. `/play` abre um tabuleiro só seu.
error-board-gone = Esse tabuleiro não está mais guardado. `/play` abre o de hoje, e `/practice`, um novo.
error-not-admin = Isso exige a permissão Gerenciar servidor.
error-too-fast = Rápido demais: esse não contou. Espere um pouco e continue.
error-too-many-boards = São muitos tabuleiros novos em um minuto. Termine um ou tente de novo daqui a pouco.
error-not-set-up = Este servidor ainda não tem desafio diário. Um admin pode iniciá-lo com `/setup`. `/learn` e `/practice` já funcionam.
error-still-erasing = Os dados antigos deste servidor ainda estão sendo apagados. Use `/setup` de novo em alguns minutos.
error-paused = O desafio diário está pausado aqui. `/practice` está sempre aberto.
error-nothing-open = Não há desafio aberto. O próximo sai em { $time }.
error-not-today = Hoje não tem desafio de { $puzzle }. Há tabuleiros novos em `/practice`.
error-closed = O desafio de { $date } já fechou. Você ainda pode treinar nele, fora do ranking.
error-old-post = Essa mensagem está desatualizada, pois os dados deste servidor foram apagados depois. `/play` abre o tabuleiro de hoje.
button-practise-it = Treinar nele
error-no-daily = Não houve esse desafio aqui na data de { $date }.
error-not-closed = Só dá para treinar em desafios que já fecharam. `/play` abre o de hoje.
error-same-answer = Não tenho um tabuleiro de treino desse tipo agora. Tente outro nível.
error-needs-nudges = Só com toques esse desafio não se resolve, então ele não tem forma clássica. Omita `rules` para treiná-lo.
error-which-board = Escolha só uma opção entre `level`, `date` e `position`.
error-position-of-other-puzzle = Essa é uma posição de { $puzzle }. Tire `puzzle` para jogá-la.
error-finished = Você já terminou esse desafio. `/play` mostra seu resultado.
error-play-first = Isto é uma corrida, então cada jogador tem seu próprio embaralhamento. Clique em Jogar para ver o seu primeiro.
error-which-puzzle = Essa lista serve para mais de um puzzle. Mande de novo com a opção `puzzle`. Não custou nada.
error-too-late-to-share = Um desafio pode ser compartilhado até um dia depois de fechar.
error-discuss-no-rights = Não consigo criar um tópico privado no canal do desafio. Um admin pode me dar Criar tópicos privados e Enviar mensagens em tópicos num canal de texto e depois usar `/setup`.
error-discuss-cannot-add = Não consigo adicionar você ao tópico. Você precisa ver o canal dele, e eu preciso de Enviar mensagens em tópicos lá.
error-discuss-deleted = O tópico deste dia foi excluído. O próximo desafio terá um novo.
error-discuss-locked = Um moderador trancou o tópico deste dia.
error-discuss-full = O tópico deste dia já tem o máximo de membros que o Discord permite.
error-discuss-too-many-threads = Este servidor já tem o máximo de tópicos abertos que o Discord permite. Um moderador pode fechar alguns.
error-discuss-too-late = Esse desafio não tem tópico e fechou há tempo demais para ganhar um.
error-discuss-not-now = O Discord não me deixou abrir o tópico agora. Tente de novo em um minuto.
error-cost-nothing = Isso não custou nada.
error-you-typed = Você digitou: { $text }
error-other-puzzle = Essa lista diz que é de { $puzzle }, e você a mandou para o outro puzzle. Não custou nada.
error-no-moves = Essa lista não tem nenhum toque, e não custou nada.
error-solves-no-board = Essa lista não resolve nenhum tabuleiro aberto das suas rodadas e duelos, nem um desafio diário. Não custou nada. Para jogar parte de uma lista, digite-a no tabuleiro.
error-does-not-solve = Essa lista não resolve o tabuleiro. Não custou nada.
error-no-next-board = Este link não leva a outro tabuleiro. Continue no Discord.
error-moves-for-any = Essa lista não é de nenhum puzzle de hoje, e não custou nada.
error-date = Não entendi { $text } como data. Escreva algo como `2026-03-14`, `14 de março` ou `ontem`.
error-date-ambiguous = { $text } pode ser { $first } ou { $second }. Escreva o mês por extenso ou escolha um dia da lista.
error-date-weekday = { $text } não bate com o calendário: { $date } é { $weekday }. Qual dia você quis dizer?
error-time = Não entendi { $text } como horário. Escreva algo como `09:00`, `9h` ou `21:30`.
error-zone = Não conheço o fuso horário { $text }. Informe seu país em inglês, como `Portugal`, uma cidade, como `Sao Paulo`, ou uma diferença, como `UTC-3`.
error-zone-ambiguous = { $text } pode ser { $zones }. Use `/setup` de novo com um desses.
error-permissions = Faltam estas permissões para mim em { $channel }: **{ $permissions }**. Conceda-as e use `/setup` de novo. Nada mudou.
error-bad-channel = { $channel } não existe mais ou não é um canal de texto comum. Use `/setup` com a opção `channel`. Nada mudou.
error-not-invited = Este servidor tem meus comandos, mas não sou membro, então não posso postar. [Adicione-me ao servidor](<{ $link }>) e use `/setup` de novo.
error-database-lost = ⚠️ Isso **não foi salvo**: meu banco de dados foi apagado ou trocado enquanto eu estava rodando. Não aceito lances até que quem me hospeda me reinicie.
error-permissions-unknown = O Discord não informou minhas permissões nesse canal. Nada mudou. Tente de novo.
error-no-result = Esse jogador não tem esse resultado na data de { $date }.
error-void-already = O desafio de { $date } já está anulado.
error-nothing-to-restore = Nada disso foi anulado ou removido na data de { $date }.
error-restore-day-first = O dia todo está anulado: { $date }. Restaure o dia primeiro, sem `player`.
error-no-attempts = Esse jogador não começou nenhum desafio ou rodada na data de { $date }.
error-bots-do-not-play = Bots não jogam, então não há o que excluir. Escolha um membro.
error-date-without-season = `date` só funciona com o período `today`, `week` ou `month`.
error-no-divisions = Essa semana tem uma só tabela para todos. Ela é dividida quando { $count } membros resolvem um desafio diário na semana anterior.
error-posted-table-just-now = Você acabou de postar uma tabela. Espere um minuto.
error-role = Não posso dar { $role } aos campeões. { $problem } Nada mudou.
error-everyone = Nunca menciono nem coroo todo mundo. Escolha outro cargo, ou use a opção que o remove. Nada foi alterado.
error-not-saved = ⚠️ Isso **não foi salvo**: não consegui usar meu banco de dados, então nada mudou. Tente de novo daqui a pouco.
error-apology = ⚠️ Desculpe, algo deu errado aqui. `/play` mostra como está o seu tabuleiro.
error-too-slow = Desculpe, demorei demais para abrir. Clique de novo, por favor.

puzzle-name-reels = Rolos
puzzle-name-dots = Think-a-Dot
size-reels = { $reels } rolos, base { $base }
size-dots = { $holes } furos
size-wrong-reels = O número de rolos deve ser de { $least } a { $most }, não { $given }.
size-wrong-base = A base deve ser de { $least } a { $most }, não { $given }.
size-wrong-holes = O número de furos deve ser de { $least } a { $most }, não { $given }.

unsolvable-dots = Toda bola vira um ponto de cima e um de baixo, então o início e o alvo devem diferir em um número par de pontos nessas duas linhas. Aqui eles diferem em { $count }.
unsolvable-reels = Na base { $base }, rolos a duas casas de distância devem ser ambos ímpares ou ambos pares, pois nenhum toque muda isso.
unsolvable-reels-even = { unsolvable-reels } Aqui o rolo { $reel } é par ({ $digit }), mas o rolo { $other } é ímpar ({ $other_digit }).
unsolvable-reels-odd = { unsolvable-reels } Aqui o rolo { $reel } é ímpar ({ $digit }), mas o rolo { $other } é par ({ $other_digit }).

parse-error = { $cause } Exemplo: { $example }
parse-or = { $first } ou { $second }
parse-too-long = { $piece } é longo demais: o limite é de { $limit } caracteres.
parse-no-position = Faltou informar a posição.
parse-not-a-position = { $piece } não é uma posição.
parse-empty-cell = { $piece } tem uma casa vazia. Preencha ou tire essa casa.

parse-digits-after-base = { $piece } tem mais dígitos depois da base.
parse-wrong-size = { $piece } não cabe em um tabuleiro. { $reason }
parse-digit-too-high = Um rolo não pode mostrar "{ $digit }" na base { $base }: ele vai só até { $highest }.
parse-no-base = { $piece } não indica uma base de { $least } a { $most }.
parse-empty-place = { $piece } tem um espaço vazio onde deveria haver um dígito.
parse-not-a-digit = { $piece } não é um dígito de rolo.
parse-joined-digits = { $piece } pode ser um rolo ou { $count }. Cada rolo mostra um dígito: separe todos ou nenhum.

parse-different-sizes = O início "{ $start }" tem { $start_holes } furos, mas o alvo "{ $target }" tem { $target_holes }.
parse-many-arrows = { $piece } tem mais de uma seta.
parse-not-a-row = { $piece } não é uma linha de pontos: escreva Y e B, ou L e R.
parse-missing-pattern = Falta um padrão de um dos lados da seta.
parse-wrong-rows = { $piece } tem { $widths } pontos, mas um padrão tem linhas de 3-2-3, 4-3-4 ou 5-4-5, e dois padrões precisam de uma seta entre eles.
parse-wrong-dot-count =
    { $count ->
        [0] { $piece } tem { $count } pontos, mas um padrão tem linhas de 3-2-3, 4-3-4 ou 5-4-5, e dois padrões precisam de uma seta entre eles.
        [one] { $piece } tem { $count } ponto, mas um padrão tem linhas de 3-2-3, 4-3-4 ou 5-4-5, e dois padrões precisam de uma seta entre eles.
       *[other] { $piece } tem { $count } pontos, mas um padrão tem linhas de 3-2-3, 4-3-4 ou 5-4-5, e dois padrões precisam de uma seta entre eles.
    }

parse-not-a-move = { $piece } não é um lance.
parse-stray = { $piece } não é um lance: sinais e contagens vêm depois do botão.
parse-no-such-button = { $piece } não é um lance aqui: os botões vão de A a { $last }.
parse-too-many-presses = { $piece } tem toques demais: o limite é { $limit }.
parse-fraction = A contagem em { $piece } não é um número inteiro.
parse-dash-between-counts = Em { $piece }, um traço pode ser sinal de menos ou só um separador. Ponha espaços entre as contagens.
parse-wrong-number-of-counts = { $piece } não indica nenhum botão, então precisa de uma contagem para cada um dos { $buttons } botões, mas tem { $count }.
parse-loose-minus = Em { $piece }, o menos pode inverter { $first } ou { $second }. Escreva-o logo depois do botão.
parse-dash-between-moves = { $piece } pode ser { $first }- e depois { $second }, ou { $first }+ e depois { $second }. Ponha o sinal em cada lance.
parse-many-directions = { $piece } tem mais de um sentido.
parse-many-counts = { $piece } tem mais de uma contagem.
parse-group = { $piece } põe uma contagem ou um sinal em um grupo. Ponha em cada lance, separadamente.
parse-long-dash = O travessão em { $piece } pode ser um sinal de menos ou dois. Escreva um menos simples e uma contagem.
parse-backtick = A crase em { $piece } pode ser um apóstrofo ou só formatação. Use um sinal de menos para girar ao contrário.
parse-count-or-total = O último número em { $piece } pode ser uma contagem ou o total de tacadas. Deixe o total de fora e escreva a contagem logo depois do botão.
parse-no-reverse = { $piece } vai ao contrário, mas { $puzzle } não tem lance inverso.
parse-nudge-not-allowed = { $piece } é um puxão, mas este tabuleiro usa as regras clássicas, que não permitem puxões.
parse-nudge-of-nothing = { $piece } precisa de um rolo ou uma chave em seguida.
parse-more-than-a-gate = { $piece } tem mais do que o número de uma chave. Um puxão só vira a chave, e cada um precisa do seu N.
parse-no-such-reel = { $piece } não indica nenhum rolo: os rolos vão de A a { $last }.
parse-no-such-gate = { $piece } não indica nenhuma chave: as chaves vão de 1 a { $last }, linha por linha, a partir do canto superior esquerdo.

explain-no-method = { $puzzle } não tem método manual.
explain-wrong-method = O método { $method } não serve para { $puzzle } com { $size }. Use { $fitting }.

explain-table-start = início
explain-table-target = alvo
explain-table-after = depois
explain-table-marbles = bolas
explain-table-best = ideal
explain-table-remainder = { $sum } (mod 8)

explain-reels-title = Rolos, passo a passo
explain-reels-solved = Todos os rolos já mostram o mesmo dígito, então não precisa de toques.
explain-reels-first-counts = A ordem dos toques nunca importa, então basta uma contagem para cada botão. Para um botão que não fica na ponta, pegue o rolo dele e subtraia a média dos dois rolos vizinhos. Para A, faça esquerda menos direita na última dupla de rolos e na primeira, some as duas e divida por 2. O botão { $last } só desfaz A, então fica com 0. Isso dá { $counts }.
explain-reels-whole-turns = Tocar um botão { $base } vezes não muda nada, então some ou subtraia { $base } onde isso aproximar a contagem de 0.
explain-reels-odd-base = Não existe meio toque. Mova cada contagem terminada em .5 rumo ao 0 e além, em { $half }, metade da base, e ela fica inteira.
explain-reels-even-base = Em base par, { $half } toques têm o mesmo efeito em qualquer botão, e duas dessas meias-voltas se anulam. Então some ou subtraia { $half } onde isso aproximar a contagem de 0.
explain-reels-even-base-with-ties = { explain-reels-even-base } Se duas ficarem à mesma distância, use a positiva.
explain-reels-check = Veja como essas contagens deixariam os rolos: { $reels }.
explain-reels-agree = { explain-reels-check } Todos iguais, então as contagens valem.
explain-reels-apart = { explain-reels-check } Há meia-volta de diferença, então uma contagem deve mudar em { $half }. Custa menos na que está mais longe de 0.
explain-reels-changed = { $rule } Isso dá { $counts }.
explain-reels-unchanged = { $rule } Aqui nada muda.
explain-reels-play = Toque cada botão quantas vezes a contagem indicar, ao contrário se ela for negativa: { $moves }. Nada mais curto funciona, então o par é { $par }.

explain-dots-title = Think-a-Dot pelo método { $method }
explain-dots-solved = Os pontos já mostram o alvo, então não precisa de bola.
explain-dots-patterns = Os padrões são escritos de cima para baixo. Em um padrão, Y é um ponto amarelo e B é um ponto azul.
explain-dots-rows = Desça pelo tabuleiro uma linha por vez, para nenhum passo estragar as de cima. { explain-dots-patterns }
explain-dots-counter = Numere as chaves como abaixo. As chaves 2, 4 e 6 contam em binário as bolas do furo B, e as chaves 3, 5 e 7 contam as do furo C, então cada trio mostra todos os seus padrões em até oito bolas. { explain-dots-patterns }
explain-dots-sides = Numere as chaves como abaixo. Acerte primeiro a chave central de cima. Depois, os dois lados são independentes: o furo A nunca alcança as chaves 3, 5 e 8, e o furo C nunca alcança as chaves 1, 4 e 6. { explain-dots-patterns }
explain-dots-binary = Numere as chaves como abaixo. Este método acha as contagens sem soltar bolas. É preciso saber quais chaves apontam para a direita: as azuis nos quatro cantos e as amarelas no resto. { explain-dots-patterns }
explain-dots-top-row = Acerte a linha de cima com bolas avulsas: solte uma em cada furo com o ponto de cima errado.
explain-dots-middle-row = Acerte a linha do meio com duplas. Duas bolas em um furo não mudam a linha de cima e viram os pontos do meio de cada lado desse furo; um furo da ponta só tem um.
explain-dots-bottom-row = Acerte a linha de baixo com quartetos. Quatro bolas em um furo viram só dois pontos de baixo: em um furo da ponta, os dois dessa ponta; nos outros, um de cada lado dele.
explain-dots-watch-gate = Solte uma bola no furo { $hole } se a chave { $gate } não estiver como no alvo.
explain-dots-watch-gates = Solte bolas no furo { $hole } até as chaves { $gates } ficarem como no alvo.
explain-dots-dropped = { $rule } Aqui isso pede { $moves }.
explain-dots-none-dropped = { $rule } Aqui não precisa de bola.
explain-dots-centre-differs = Só o furo B alcança a chave 2, que é diferente no início e no alvo. Então o furo B recebe 1.
explain-dots-centre-same = Só o furo B alcança a chave 2, que é igual no início e no alvo. Então o furo B recebe 0.
explain-dots-score = Dê um valor a cada padrão pelas chaves que apontam para a direita: { $weight1 } pela chave { $gate1 }, { $weight2 } pela chave { $gate2 }, { $weight3 } pela chave { $gate3 }, { $weight4 } pela chave { $gate4 }. Contando em ciclos de oito, uma bola no furo { $hole } soma 1 a esse valor, e uma no furo B tira 1. Então faça o valor do alvo menos o do início, some a contagem do furo B e some ou subtraia 8 até ficar de 0 a 7: o furo { $hole } recebe { $count }.
explain-dots-shorten = Isso chega ao alvo com { $moves }, em qualquer ordem. Duas bolas a mais em cada furo não mudam nada, nem oito a menos em um deles, o que dá mais três soluções. A melhor das quatro é { $best }, e nada mais curto funciona, então o par é { $par }.

explain-nudges-title = { $puzzle } com puxões
explain-nudges-no-saving = Aqui nenhum puxão poupa tacadas.
explain-nudges-alone = Só com puxões são { $by_nudges } tacadas, 2 por puxão. O melhor é { $par }.
explain-nudges-or-presses =
    { $by_presses ->
        [0] Só com toques são { $by_presses } tacadas: { $moves }. { explain-nudges-alone }
        [one] Só com toques é { $by_presses } tacada: { $moves }. { explain-nudges-alone }
       *[other] Só com toques são { $by_presses } tacadas: { $moves }. { explain-nudges-alone }
    }
explain-nudges-needed = Só com toques não há solução. { explain-nudges-alone }
explain-nudges-idea = A ideia: { $idea }.
explain-nudges-move = { $moves }. { $reason }
explain-nudges-price = { explain-nudges-move } Os toques necessários vão de { $before } para { $after }.
explain-nudges-bends = Estas são as curvas: os toques de que cada botão precisa.
explain-nudges-bends-after = Estas são as curvas, ou seja, os toques de que cada botão precisa, no início e depois dos puxões.
explain-nudges-play = Jogue { $moves }. Não dá com menos, então o par é { $par }.
explain-nudges-not-by-method = O método { $method } não serve aqui: ele não usa puxões, e a melhor solução precisa deles. Em vez disso, estes passos mostram o caminho até o par.

command-option-puzzle = Rolos ou Think-a-Dot
command-play = Abra ou retome o tabuleiro de hoje
command-submit-option-moves = Por exemplo, D+2 E-2 ou A1 C4
command-submit-this = Enviar como solução
command-submit = Jogue uma lista de lances digitada no desafio de hoje
command-solve-option-position = Por exemplo, 7 0 2 4 2 4 2 5 3 ou YBY/BB/YBY > BBY/BB/BYB
command-solve-option-explain = Mostra as contas: passos ou um método de Think-a-Dot
command-solve = Descubra o par e uma solução ideal para qualquer posição
command-practice-option-level = Um dia da semana ou o extremo; se não escolher, o seu próprio nível
command-practice-option-rules = Com puxões ou clássicas; se não escolher, as deste servidor
command-practice-option-date = Um desafio fechado para rever ou jogar de novo, como 2026-03-14 ou ontem
command-practice-option-position = Qualquer posição para jogar, escrita como em /solve
command-practice = Jogue um tabuleiro fora do ranking, com dicas grátis
command-learn = Aprenda um puzzle em lições curtas, em tabuleiros de verdade
command-leaderboard-option-period = Se não escolher, hoje
command-leaderboard = Veja o ranking
command-stats-option-player = Se não escolher, você
command-stats = Veja pontos, sequências e desempenho recente
command-remind-option-enabled = Ativado ou desativado
command-remind = Receba uma mensagem direta duas horas antes de fechar um desafio que você não resolveu
command-mydata = Seus dados, em todos os servidores
command-mydata-export = Baixe tudo o que o Parbot guarda sobre você
command-mydata-delete = Apague tudo o que o Parbot guarda sobre você
command-help = Regras, comandos e privacidade
command-setup-option-channel = Onde postar; no início, este canal
command-setup-option-time = Quando postar, como 09:00 ou 18h; no início, 09:00
command-setup-option-timezone = Uma cidade ou diferença de fuso, como Sao Paulo ou UTC-3; no início, UTC
command-setup-option-puzzles = Quais puzzles postar; no início, ambos
command-setup-option-mode = aberto: um embaralhamento para todos. corrida: embaralhamentos secretos, e o tempo desempata
command-setup-option-rules = com puxões: todos terminam, e vale a melhor tentativa. clássicas: só toques, e uma tentativa
command-setup-option-difficulty = Dificuldade leve, padrão ou difícil; no início, padrão
command-setup-option-ping-role = Um cargo para mencionar em cada post
command-setup-option-clear-ping-role = Parar de mencionar um cargo
command-setup = Inicie ou altere o desafio diário neste servidor
command-admin = Gerencie o desafio diário neste servidor
command-admin-status = Veja o último post, o próximo e por que um post falhou
command-admin-pause = Pause os posts até você retomar
command-admin-resume = Retome os posts
command-admin-option-date = Hoje, a menos que você informe uma data, como 2026-03-14 ou ontem
command-admin-void = Anule um dia no ranking e nas sequências
command-admin-option-player = De quem é o resultado
command-admin-remove-result = Remova o resultado de um jogador
command-admin-option-until = A última data a incluir
command-admin-export = Baixe os resultados em CSV
command-admin-forget = Apague os dados de um membro neste servidor
command-admin-option-member = O membro, ou o ID de alguém que saiu
command-admin-inspect = Veja os lances, as dicas e os tempos de um jogador
command-admin-exclude = Deixe um membro fora do ranking, das rodadas e dos ratings
command-admin-include = Traga de volta um membro excluído
command-admin-restore = Desfaça uma anulação ou a remoção de um resultado
command-admin-option-restore-player = De quem é o resultado; se não escolher, o dia todo
command-admin-end-round = Feche agora a rodada deste canal
command-round = Comece uma rodada rápida, aberta a todos daqui
command-round-option-level = Um dia da semana ou o extremo; senão, o de hoje, e vários tabuleiros vão subindo
command-round-option-minutes = Quantos minutos fica aberta; se não escolher, 10
command-round-option-boards = Quantos tabuleiros cada jogador recebe; se não escolher, 1
command-duel = Chame um membro para um duelo de um tabuleiro, ou veja seus duelos
command-duel-option-opponent = Quem você quer enfrentar
command-duel-option-level = Um dia da semana ou o extremo; se não escolher, ao menos o de quinta
command-leaderboard-option-date = Um dia passado, ou qualquer dia de uma semana ou mês passado
command-setup-option-champion-role = Um cargo para os campeões da semana passada; preciso de Gerenciar cargos para isso
command-setup-option-clear-champion-role = Parar de dar um cargo aos campeões
command-setup-option-language = O idioma dos posts; no início, o do servidor
choice = { $key ->
    [reels] rolos
    [dots] Think-a-Dot
    [both] ambos
    [monday] segunda
    [tuesday] terça
    [wednesday] quarta
    [thursday] quinta
    [friday] sexta
    [saturday] sábado
    [sunday] domingo
    [hardest] extremo
    [today] hoje
    [week] semana
    [month] mês
    [all] geral
    [streak] sequência
    [champions] campeões
    [division] divisão
    [rating] rating
    [open] aberto
    [race] corrida
    [nudge] com puxões
    [classic] clássicas
    [gentle] leve
    [standard] padrão
    [hard] difícil
    [steps] steps: o jeito de sempre, para os dois
    [rows] rows: Think-a-Dot, uma linha por vez
    [counter] counter: três furos, diagonais como contadores
    [sides] sides: três furos, o centro e depois cada lado
    [binary] binary: três furos, tudo por aritmética
   *[auto] automático
}
command-admin-erase = Apague todos os dados deste servidor

lesson-title = Lição { $number } · { $name }
course-title = Lições de { $puzzle }
course-footer = Feitas: { $count } de { $total }.
course-next = Próxima: { $name }
lesson-footer = { $puzzle }: lição { $number } de { $total }. Nada aqui vale ranking.
lesson-start = Aprender { $puzzle }
lesson-try = Tentar
lesson-back = Voltar
lesson-skip = Pular
lesson-not-solved = Este tabuleiro não foi resolvido, e tudo bem. Tente a lição de novo: aqui as dicas são grátis.
idea =
    { $key ->
        [flat] { lesson-flat-name }
        [sandwich] { lesson-sandwich-name }
        [hop] { lesson-hop-name }
        [ends] { lesson-ends-name }
        [over-the-top] { lesson-over-the-top-name }
        [lose-to-win] { lesson-lose-to-win-name }
        [follow] { lesson-follow-name }
        [top-gates] { lesson-top-gates-name }
       *[steering] { lesson-steering-name }
    }
lesson-flat-name = Deixe plano
lesson-flat-text = Sob cada rolo fica a **curva** dele: os toques de que o botão precisa, então +2 são dois com **Toque +**, e −1 é um com **Toque -**. Quando todas as curvas são 0, os rolos ficam iguais.
lesson-flat-alt = A curva de B é +2, e a de A, −1. Dois toques em B+ e um em A- zeram todas, e os rolos ficam iguais.
lesson-flat-task = Zere cada curva: **Toque +** se for positiva, e **Toque -** se for negativa.
lesson-flat-par = Cada toque é 1 tacada, e o par é o mínimo possível. O último rolo só repete a curva de A, então qualquer ponta zera as duas.
lesson-flat-over = Toque só onde há uma curva, quantas vezes ela diz e com o sinal dela.
lesson-sandwich-name = Sanduíche
lesson-sandwich-text = Um **puxão** custa 2 tacadas e muda em ½ a curva de cada lado, então puxe **o rolo entre duas metades**, no sentido que deixar menos toques. Com duas metades juntas em uma ponta, puxe o rolo da ponta.
lesson-sandwich-alt = B e D têm curva de −½. C é puxado para baixo, o que zera as duas, e um toque em C- faz o resto.
lesson-sandwich-task = Puxe o rolo entre as metades: **Puxão +** se forem positivas, ou então **Puxão -**. Depois, deixe plano.
lesson-sandwich-par = Você já pode jogar o desafio. Onde uma metade mostra os toques dela, um puxão só compensa se poupar mais de 2.
lesson-sandwich-over = Um puxão zera as duas metades. Desfazer é grátis: teste os dois sentidos e conte os toques que sobram.
lesson-hop-name = Metades pulam
lesson-hop-text = Um puxão ao lado de uma metade sozinha a faz **pular** sobre o rolo puxado. Leve-a na direção de outra metade até restar um rolo entre elas, e puxe esse.
lesson-hop-alt = B e F têm metades. Um puxão em C leva a de B para D, e um em E zera as duas.
lesson-hop-task = Puxe **C** para levar a metade a D, e depois **E**. Teste os dois sentidos e deixe plano o menor.
lesson-hop-par = Uma metade pula de dois em dois, então só alcança as que estão a um número par de rolos.
lesson-hop-over = Dois puxões bastavam. Cada um tem dois sentidos, então compare os toques que as quatro opções deixam.
lesson-ends-name = As pontas se unem
lesson-ends-text = O primeiro e o último rolo mostram **uma só curva**, a de A, então uma metade que pula para uma ponta está nas duas. Duas metades que não se encontram no meio podem se encontrar ali.
lesson-ends-alt = C e D têm metades. Um puxão em B leva a de C para A, e ela aparece também sob F. Um em E zera as duas.
lesson-ends-task = Puxe **B** para levar a metade às pontas, e depois **E**. Teste os dois sentidos e deixe plano.
lesson-ends-par = Um puxão no rolo da ponta também serve: ele move uma metade entre as pontas e o rolo vizinho.
lesson-ends-over = As duas metades saem por pontas opostas, com um puxão cada. Compare as quatro formas de dar esses puxões.
lesson-over-the-top-name = Por cima
lesson-over-the-top-text = Com dígitos de 0 a 9, uma curva que passa de 2½ volta pelo outro lado, e a de A **salta 5**. Quando a de A é grande, passar por cima com outra curva grande poupa toques.
lesson-over-the-top-alt = A curva de A é +5, e a de B, +2: parecem sete toques. Três em B- levam a de B por cima até 0, e a de A salta para 0.
lesson-over-the-top-task = Toque a curva interna **ao contrário** até ela chegar a 0. Depois, zere a de A.
lesson-over-the-top-par = Compensa quando a curva de A e outra somam mais de 5 toques. Um puxão também pode passar uma curva por cima.
lesson-over-the-top-over = Deixe A para o fim. Três toques ao contrário na curva interna reduzem a de A de 4 para 1.
lesson-lose-to-win-name = Perder para ganhar
lesson-lose-to-win-text = Com dígitos de 0 a 8, uma metade sai com toques e mostra os 3 ou 4 que custa, então um puxão só compensa se poupar mais de 2. Dois puxões que **perdem** sozinhos podem ganhar **juntos**, então olhe um puxão adiante antes de desfazer.
lesson-lose-to-win-alt = Duas metades custam quatro toques cada. Um puxão em C só move uma, mas outro em E zera as duas.
lesson-lose-to-win-task = Nenhum puxão compensa sozinho. Ache os dois que zeram as duas metades e deixam menos toques.
lesson-lose-to-win-par = Daqui em diante nenhuma regra acha sempre o par. O post diz quantos puxões são precisos, e o resto é com você.
lesson-lose-to-win-over = Faça uma metade pular na direção da outra, mesmo perdendo. O segundo puxão zera as duas e recupera tudo.

lesson-one-press-name = Um toque
lesson-one-press-text = Deixe todos os rolos com **o mesmo dígito**. Cada rolo tem um botão. Um toque não gira esse rolo. Ele gira os vizinhos em 1, os seguintes em 2, e assim por diante. Escolha **Toque +** para os rolos subirem ou **Toque -** para descerem. Depois do 9 vem o 0. Cada toque custa 1 **tacada**, e o **par** é o mínimo de tacadas que resolve o tabuleiro.
lesson-one-press-alt = Os rolos mostram 4 5 4 3. Um toque em B+ soma 1 0 1 2, e eles mostram 5 5 5 5.
lesson-one-press-task = Ache o rolo entre dois dígitos iguais e toque uma vez. Use **Toque +** se eles forem menores, ou **Toque -** se maiores.
lesson-one-press-par = A ordem dos toques nunca importa. Você só precisa descobrir quantas vezes tocar cada botão.
lesson-one-press-over = Um toque bastava. Procure o rolo cujos dois vizinhos mostram o mesmo dígito.

lesson-ramps-name = Rampas
lesson-ramps-text = Uma **rampa** é uma linha que sobe ou desce o mesmo tanto a cada rolo. O botão A a deixa plana. Faça **o primeiro rolo menos o segundo**. Se der mais que 5, subtraia 10. Se der menos que -5, some 10. O resultado é a **contagem** de A, que diz como tocar: +2 é duas vezes com **Toque +**, e -3 é três vezes com **Toque -**.
lesson-ramps-alt = Os rolos 7 5 3 1 descem como uma escada. 7 menos 5 é +2, e dois toques em A+ os deixam 7 7 7 7.
lesson-ramps-task = Faça **o primeiro rolo menos o segundo**. Some ou subtraia 10 até ficar de -5 a +5. Essa é a contagem de A.
lesson-ramps-par = O botão A aplaina qualquer rampa. Você nunca precisa do último botão, pois ele só faz o oposto de A.
lesson-ramps-over = Bastava A. Confira o primeiro rolo menos o segundo: acima de 0 é **Toque +**, e abaixo de 0 é **Toque -**.

lesson-bends-name = Curvas
lesson-bends-text = Todo rolo com dois vizinhos tem uma **curva**: o dígito dele menos a média dos vizinhos. O botão de um rolo muda só a curva dele, então **a curva dá a contagem** desse botão. Uma curva de 5 é o mesmo que nenhuma, então antes some ou subtraia 5 até ficar de -2 a +2. Por exemplo, uma curva de +3 dá uma contagem de -2.
lesson-bends-alt = Em 2 5 4 3, o rolo B está 2 acima da média dos vizinhos. Dois toques em B+ deixam os rolos 4 5 6 7, que é uma rampa reta.
lesson-bends-task = Para B e C, faça **o dígito menos a média dos vizinhos**. Some ou subtraia 5 até ficar de -2 a +2. Dê esses toques.
lesson-bends-par = Com todas as curvas corrigidas, a linha fica plana ou vira uma rampa. E rampa você já sabe terminar.
lesson-bends-over = Um botão bastava. Calcule as duas curvas antes de tocar e traga cada uma para a faixa de -2 a +2.

lesson-counting-name = O método completo
lesson-counting-text = **Primeiro corrija as curvas.** Vá da esquerda para a direita, pulando os dois rolos das pontas. Em cada rolo, calcule a curva, some ou subtraia 5 até ficar de -2 a +2 e dê esses toques. A linha vira uma rampa. **Depois aplaine a rampa** com A. Isso vale para qualquer número de rolos com dígitos de 0 a 9.
lesson-counting-alt = Os rolos 4 6 6 8 têm as curvas +1 e -1. B+ os deixa 5 6 7 0, e C- forma a rampa 3 5 7 9. Dois toques em A- os deixam 3 3 3 3.
lesson-counting-task = Corrija a curva de **B** e depois a de **C**. A linha vira uma rampa: aplaine com **A**.
lesson-counting-par = Este método resolve todo desafio com dígitos de 0 a 9. A próxima lição pode poupar toques.
lesson-counting-over = Confira cada contagem antes de tocar: de -2 a +2 para uma curva, e de -5 a +5 para A. Toque A por último.

lesson-fives-name = O truque do cinco
lesson-fives-text = Ache todas as contagens **antes de tocar**. Para A, faça o primeiro rolo menos o segundo, some todas as outras contagens e depois some ou subtraia 10 até ficar de -5 a +5. Agora olhe para A e para o outro botão que pede mais toques. Juntos, os dois pedem **mais de 5 toques**? Então mude os dois: subtraia 5 de uma contagem acima de 0 e some 5 a uma abaixo de 0.
lesson-fives-alt = As contagens A +5 e B -1 levam 6 toques. Subtraia 5 de A e some 5 a B: A 0 e B +4 levam só 4.
lesson-fives-task = Ache antes as contagens de B, C e A. Se A e a maior das outras somarem mais de 5 toques, mude as duas em 5.
lesson-fives-par = Com dígitos de 0 a 9, este método sempre dá o mínimo de toques. A seguir, rolos com menos dígitos.
lesson-fives-over = Aqui, A e outro botão pediam juntos mais de 5 toques. Mude as duas contagens em 5 antes de tocar.

lesson-halves-name = Dígitos 0 a 8
lesson-halves-text = Em alguns tabuleiros, os rolos vão de 0 a 8, e depois do 8 vem o 0. Corrija as curvas e depois a rampa, como antes. Agora uma curva pode terminar em .5, e chamamos isso de **metade**. Subtraia **4.5** de uma metade acima de 0 e some 4.5 a uma abaixo de 0. Em toda contagem, inclusive a de A, some ou subtraia **9** até ficar de -4 a +4. Não some nem subtraia 5 ou 10 nesses tabuleiros.
lesson-halves-alt = Três saltos em uma reta numérica. +2.5 menos 4.5 é -2. -0.5 mais 4.5 é +4. +7 menos 9 é -2.
lesson-halves-task = Corrija as curvas de B, C e D, depois a rampa. Mude as metades em **4.5**. Some ou tire **9** até dar de -4 a +4.
lesson-halves-par = Agora você sabe o método para os dois tipos de rolo. Tente em uma linha maior com `/practice`.
lesson-halves-over = Confira as metades: subtraia 4.5 se estiver acima de 0, e some 4.5 se estiver abaixo. Nenhum botão pede mais de 4 toques.

lesson-one-marble-name = Uma bola
lesson-one-marble-text = Uma bola, que custa 1 **tacada**, desce seguindo as setas e **vira** cada chave por onde passa. Vire todas as chaves quadradas e brilhantes, e deixe como estão as redondas e apagadas.
lesson-one-marble-alt = Uma bola no furo B segue as setas por três chaves erradas. As três viram e ficam certas.
lesson-one-marble-task = Uma bola resolve. Solte-a no furo acima da chave errada da linha de cima.
lesson-one-marble-par = { $rules ->
    [nudge] A bola vira toda chave por onde passa. A seguir, um lance que termina qualquer tabuleiro.
   *[classic] A ordem das bolas nunca importa. Você só precisa descobrir quantas vão em cada furo.
    }
lesson-one-marble-over = Uma bola bastava. Olhe a linha de cima: só o furo acima de uma chave faz a bola passar por ela.

lesson-nudge-gates-name = Puxões
lesson-nudge-gates-text = Um **puxão** vira só uma chave, por 2 tacadas: clique no botão que a mostra. Os puxões terminam **qualquer tabuleiro**.
lesson-nudge-gates-alt = As chaves 1 e 5 estão erradas. Cada uma é puxada uma vez, e todas ficam certas.
lesson-nudge-gates-task = Puxe uma vez cada chave errada (quadrada): clique no botão com o número dela.
lesson-nudge-gates-par = Agora você termina qualquer desafio. As próximas lições usam bolas para poupar tacadas.
lesson-nudge-gates-over = Dois puxões bastavam. Puxe só as chaves quadradas, e cada uma só uma vez.

lesson-top-row-name = Linha de cima
lesson-top-row-text = Com bolas, você acerta o tabuleiro uma linha por vez, começando por cima. A bola passa por só uma chave da linha de cima: a que fica sob o furo. Então solte **uma bola** acima de cada chave errada da linha de cima. Ainda não se preocupe com as outras linhas.
lesson-top-row-alt = As chaves de cima sob A e C estão erradas. Uma bola vai em A e outra em C, e a linha de cima fica certa.
lesson-top-row-task = Solte **uma** bola sobre cada chave errada de cima.
lesson-top-row-par = Aqui as outras linhas também ficaram certas. Em geral, é preciso acertá-las depois.
lesson-top-row-over = Olhe só a linha de cima. Cada chave errada ali pede uma bola, e uma chave certa, nenhuma.

lesson-pairs-name = Linha do meio
lesson-pairs-text = **Duas bolas** no mesmo furo deixam a linha de cima como estava. Percorra a linha do meio **da esquerda para a direita**. Para cada chave errada, solte duas bolas no furo **acima e à direita** dela. Isso também vira a próxima chave da linha, mesmo que estivesse certa. Tudo bem, pois você a acerta em seguida.
lesson-pairs-alt = A primeira chave do meio está errada. Duas bolas em B a acertam e estragam a segunda. Duas em C acertam essa e a terceira.
lesson-pairs-task = Ache a primeira chave errada da linha do meio, a partir da esquerda. Solte **duas** bolas no furo acima e à direita dela.
lesson-pairs-par = Uma bola por vez acerta a linha de cima, e duas acertam a do meio. A seguir, a linha de baixo.
lesson-pairs-over = Duas bolas bastavam. Comece pela esquerda da linha do meio e use o furo acima e à direita da chave errada.

lesson-fours-name = Linha de baixo
lesson-fours-text = **Quatro bolas** no mesmo furo deixam as duas linhas de cima como estavam. Percorra a linha de baixo **da esquerda para a direita**. Para cada chave errada, ache o furo bem acima dela e solte quatro bolas no **próximo furo à direita**. Isso também vira uma chave mais à direita. Se você só usou bolas, a última chave fica certa sozinha.
lesson-fours-alt = A primeira e a última chave de baixo estão erradas. Quatro bolas em B acertam a primeira e estragam a terceira. Quatro em D acertam a terceira e a última.
lesson-fours-task = Ache a primeira chave errada da linha de baixo e o furo acima dela. Solte **quatro** bolas no próximo furo à direita.
lesson-fours-par = Agora você sabe acertar as três linhas. Só falta juntar tudo.
lesson-fours-over = Quatro bolas bastavam. Pegue a chave errada da esquerda e use o furo uma casa à direita dela.

lesson-all-rows-name = O método completo
lesson-all-rows-text = Acerte as linhas de cima para baixo, cada uma da esquerda para a direita. Para uma chave errada em cima, solte **uma** bola acima dela. No meio, solte **duas** no furo acima e à direita. Embaixo, solte **quatro** no próximo furo à direita. Olhe de novo após cada passo, pois outras chaves também mudam. Isso vale para qualquer número de furos.
lesson-all-rows-alt = Uma bola em A acerta a linha de cima, duas em C acertam a do meio, e quatro em B acertam a de baixo.
lesson-all-rows-task = Comece à esquerda. Em cima: **uma** bola acima. Meio: **duas**, acima e à direita. Embaixo: **quatro**, um à direita.
lesson-all-rows-par = Este método resolve qualquer desafio, de qualquer largura. Ele costuma gastar bolas demais, e a próxima lição dá um jeito nisso.
lesson-all-rows-over = Termine cada linha antes de começar a próxima, e pegue sempre a primeira chave errada da esquerda.

lesson-shortcut-name = O atalho
lesson-shortcut-text = Resolva as linhas **primeiro no papel** e anote quantas bolas vão em cada furo. Essas são as suas **contagens**. Duas bolas a mais em cada furo não mudam nada, nem oito em um furo só. Então **some 2 a cada contagem** e subtraia 8 das que chegarem a 8 ou mais. Faça isso três vezes. Agora você tem quatro soluções: jogue a que usa menos bolas. Isso vale para qualquer número de furos.
lesson-shortcut-alt = As contagens 1 6 6 usam 13 bolas. Somar 2 a cada vez dá 3 0 0, depois 5 2 2, depois 7 4 4. A mais curta é 3 0 0, com 3 bolas.
lesson-shortcut-task = Conte as bolas no papel. Some 2 a cada contagem, três vezes (8 vira 0, 9 vira 1). Jogue a mais curta das quatro.
lesson-shortcut-par = O atalho sempre dá o mínimo de bolas. Tente em um tabuleiro mais largo com `/practice`.
lesson-shortcut-over = Uma das quatro soluções era mais curta que a sua. Anote as quatro antes de soltar uma bola. **Ver contas** pode ajudar.

lesson-follow-name = Siga a bola
lesson-follow-text = Siga as setas com os olhos e solte uma bola quando ela **acertar mais chaves do que estraga**. Quando nenhuma fizer isso, puxe o resto.
lesson-follow-alt = As chaves 2 e 4 estão erradas. Uma bola em B acerta as duas e estraga a 6. Um puxão então acerta a 6.
lesson-follow-task = Solte uma bola que **acerte mais chaves do que estraga** e olhe de novo. Quando não houver, puxe as erradas.
lesson-follow-par = Isso vale para qualquer número de furos, mas nem sempre é o caminho mais curto. A próxima lição traz mais uma ideia.
lesson-follow-over = Siga as setas a partir de cada furo antes de jogar. Só puxe quando nenhuma bola acertar mais do que estraga.
lesson-top-gates-name = Par e ímpar
lesson-top-gates-text = Uma chave errada de cima pede um número **ímpar** de bolas, e uma certa, um número par. Assim, uma **dupla** em um furo deixa o topo como está e desce pelos dois lados pelo preço de um puxão.
lesson-top-gates-alt = A linha de cima está certa. Duas bolas em B a mantêm e acertam as de baixo, e um puxão acerta a última.
lesson-top-gates-task = O topo está certo. Ache o furo em que uma **dupla** acerta mais, e puxe o resto.
lesson-top-gates-par = Uma dupla vira as chaves do meio dos dois lados do furo, o que uma bola sozinha não faz.
lesson-top-gates-over = Uma dupla e um puxão bastavam. Desfazer é grátis, então teste uma dupla em cada furo.

lesson-steering-name = Desvie uma bola
lesson-steering-text = Puxe **primeiro**, e a bola vai para o outro lado nessa chave. Isso vale até em uma chave certa, pois a bola a vira de volta.
lesson-steering-alt = As chaves 3 e 8 estão erradas. Primeiro a chave 5 é puxada. Aí uma bola em C passa por 3, 5 e 8, e todas ficam certas.
lesson-steering-task = Siga as setas desde a chave errada de cima. **Antes**, puxe a chave do meio nesse caminho. Aí solte a bola.
lesson-steering-par = Com puxões, a ordem dos lances importa. Nenhuma regra simples sempre acha o par, então teste suas ideias com `/practice`.
lesson-steering-over = O puxão tem que vir antes da bola. Puxe a chave do meio por onde a bola vai passar, mesmo que ela esteja certa.

working-solved = Não falta mais nada.
working-counts = Toque: { $counts }
working-bend = Curva { $reel }: { $sum }
working-ramp = Rampa, em A: { $sum }
working-same = { $number } dá a contagem { $count }.
working-shorter = { $plain } encurta para { $shorter }.
working-top = Em cima: { $counts }
working-middle = No meio: { $counts }
working-bottom = Embaixo: { $counts }
working-top-none = Em cima: sem bolas
working-middle-none = No meio: sem bolas
working-bottom-none = Embaixo: sem bolas
working-shortcut = Atalho: some { $added } às contagens.
working-play = Faça: { $counts }

reason-bend = { $side ->
    [above] O rolo { $reel } está { $gap } acima da média dos vizinhos, e { $press } os faz subir na direção dele.
   *[below] O rolo { $reel } está { $gap } abaixo da média dos vizinhos, e { $press } os faz descer na direção dele.
    }
reason-bend-around = { $side ->
    [above] O rolo { $reel } está { $gap } acima da média dos vizinhos, e { $press } leva a diferença rumo a { $goal }, que vale como 0.
   *[below] O rolo { $reel } está { $gap } abaixo da média dos vizinhos, e { $press } leva a diferença rumo a { $goal }, que vale como 0.
    }
reason-half-turn = Rolos alternados estão a { $gap } dos outros, e { $press } começa a reduzir a diferença.
reason-ramp = { $slope ->
    [up] A linha sobe { $step } a cada rolo, e { $press } a deixa mais plana.
   *[down] A linha desce { $step } a cada rolo, e { $press } a deixa mais plana.
    }
reason-slope = { $slope ->
    [up] Sem as curvas, a linha subiria { $step } a cada rolo, e { $press } reduz essa inclinação.
   *[down] Sem as curvas, a linha desceria { $step } a cada rolo, e { $press } reduz essa inclinação.
    }
reason-clears = { $idea }: este puxão zera as metades de { $first } e { $second }.
reason-hops = { $idea }: este puxão leva a metade de { $first } para { $second }.
reason-clears-one = { $idea }: este puxão zera a metade de { $first }, e a curva de { $second } dá a volta.
reason-moves-halves = { $idea }: este puxão muda em ½ as curvas de { $first } e { $second }, a caminho do par.
reason-flat =
    A curva de { $reel } é { $bend } e custa { $count ->
        [one] um toque
       *[other] { $count } toques
    } em { $press }.
reason-over-the-top = { $press } passa a curva de { $reel } por cima, para que a de A salte.
reason-before-a-nudge = { $press } será preciso quando outros lances mudarem a curva de { $reel }.
reason-marble-fixes = Esta bola acerta { $fixed } e não estraga nada.
reason-marble-breaks = Esta bola estraga as chaves { $broken } por ora, mas as setas delas vão desviar outra bola.
reason-marble-mixed = Esta bola acerta { $fixes ->
    [one] a chave
   *[other] as chaves
    } { $fixed } e estraga { $breaks ->
    [one] a
   *[other] as
    } { $broken } só por ora.
reason-gate-fixed = A chave { $gate } está errada, e este puxão a acerta sem virar nenhuma outra.
reason-gate-steers = A chave { $gate } está certa, mas virar a seta agora desvia uma bola mais adiante.
reason-gate-early = A chave { $gate } está certa, mas será virada no caminho, e este puxão a faz terminar certa.

## The web board

web-redo = Refazer
web-strokes = Tacadas
web-par = Par
web-best = Recorde
web-hints = Dicas +{ $count }
web-moves = Lances
web-start = Início
web-back-to = { $move }, lance { $count }
web-goal-reels = Zere todas as curvas. Um ½ amarelo precisa de um puxão: arraste um rolo vizinho.
web-goal-odd-reels = Zere as curvas. Um ½ custa os toques que indica, ou um puxão: arraste um rolo.
web-goal-dots = Vire todas as chaves laranja: com bolas, ou tocando em uma por 2 tacadas.
web-first-press = Toque no botão que brilha. Ele aproxima de 0 a curva acima dele.
web-first-nudge = Toque na seta que brilha. Ela puxa o rolo e move o ½ ao lado.
web-first-marble = Toque no furo que brilha. A bola vira cada chave no caminho.
web-press = Toque { $move }
web-nudge-up = Puxar { $name } para cima
web-nudge-down = Puxar { $name } para baixo
web-marble = Soltar uma bola em { $name }
web-wrong-gate = Puxar a chave { $count }, errada, para a { $side }
web-right-gate = Puxar a chave { $count }, certa, para a { $side }
web-left = esquerda
web-right = direita
web-one-stroke = { $move } · 1 tacada
web-two-strokes = { $move } · 2 tacadas
web-wrong-gates = Chaves erradas: { $name }
web-digits = Rolos: { $name }
web-try-is-full = Uma tentativa comporta { $count } lances. Desfazer e Zerar são grátis.
web-saving = Salvando…
web-not-saved = Sua solução ainda não foi salva. Esta página continua tentando.
web-copy-note = Você também pode colar estes lances em “{ button-type }”, no Discord.
web-copy = Copiar
web-copied = Copiado
web-dead-title = Este link não abre nenhum tabuleiro
web-dead = O link está incompleto, ou o tabuleiro não está mais guardado. Para obter outro, use /play ou /practice no Discord e toque em “{ button-web }”.
web-connecting = O Parbot não responde. Esta página continua tentando.
web-no-answer = O Parbot não responde. Tente de novo em instantes.
web-unreadable = Envie JSON como {"{"}"moves": "C-1 NC-1"{"}"}.
web-too-large = Isso passa do limite de { $count } KiB. Nada mudou.
web-came-too-late = Sua partida já tinha acabado, então esta tentativa de { $strokes } tacadas não conta.
web-points = pontos
web-next-in-discord = Seu próximo tabuleiro está no Discord.
web-new-idea = Ideia nova: { $name }. A lição está em /learn, no Discord.
web-opponent = seu rival
web-replay = Replay
web-yours = A sua
web-play = Reproduzir
web-pause = Pausar
web-step = Passo
web-result = Resultado
web-time = Tempo
web-time-left = faltam { $name }
web-time-up = Tempo esgotado
web-keys = Ajuda e teclas
web-close = Fechar
web-key-choose = Escolher um rolo
web-key-press = Tocar no + ou no − dele
web-key-nudge = Puxá-lo para cima ou para baixo
web-key-letter = Tocar no + desse rolo
web-key-letter-down = Tocar no − desse rolo
web-key-marble = Soltar uma bola ali
web-key-move = Escolher um furo ou uma chave
web-key-use = Soltar ali, ou puxá-la
web-hold = Segure ou aponte um controle para ver o que ele faria. Testar é grátis, e vale a sua melhor solução. As dicas ficam no Discord.
