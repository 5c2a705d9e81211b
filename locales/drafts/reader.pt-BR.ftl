
typed-this-week = esta semana, essa semana, nesta semana, nessa semana
typed-last-week = semana passada, semana anterior, última semana
typed-this-month = este mês, esse mês, neste mês, nesse mês
typed-last-month = mês passado, mês anterior, último mês
reply-wrong-list = { $puzzle }: essa lista não o resolve. Não custou tacadas.
reply-finished = { $puzzle }: você já terminou.
explain-nudges-not-by-method = O método { $method } não serve aqui: ele não usa puxões, e a melhor solução precisa deles. Em vez disso, estes passos mostram o que os puxões economizam.
