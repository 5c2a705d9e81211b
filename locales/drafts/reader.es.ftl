
typed-this-week = esta semana
typed-last-week = semana pasada, semana anterior, última semana
typed-this-month = este mes
typed-last-month = mes pasado, mes anterior, último mes
reply-wrong-list = { $puzzle }: esa lista no lo resuelve. No costó golpes.
reply-finished = { $puzzle }: ya lo terminaste.
explain-nudges-not-by-method = El método { $method } no sirve aquí: no usa toques, y la mejor solución los necesita. En su lugar, estos pasos muestran lo que ahorran los toques.
