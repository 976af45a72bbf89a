### Todas las frases que muestra el programa, en Fluent (https://projectfluent.org).
###
### Para modificar una, cambie lo que sigue a su «=». En su propia copia basta con dejar los mensajes que cambie.
### { $nombre } es un valor que pone el programa, y { nombre } es otro mensaje de este archivo.
### Todos los mensajes disponen también de $game (towers, trilogic o patience) y de $spelling, que en español no se usa.
### Los mensajes de las páginas web pueden llevar etiquetas HTML.
### Para añadir un idioma, copie este archivo con el código de ese idioma, por ejemplo it.ftl.
###
### Esta traducción la ha escrito un modelo de lenguaje y no la han revisado hablantes nativos.

## Los nombres de las cosas

language = es
language-name = Español
# Para los correctores ortográficos de Word y PowerPoint.
document-language = es-ES
game-name = { $game ->
   *[towers] Torres de Hanói
    [trilogic] El juego trilógico
    [patience] Solitario Torre de Hanoy
}
disc = disco
piece = { $game ->
   *[towers] { disc }
    [trilogic] pieza
    [patience] carta
}
pieces = { piece }s
# Las frases dan por hecho que «peg» y «tower» son femeninos en los tres juegos.
peg = { $game ->
   *[towers] varilla
    [trilogic] esquina
    [patience] columna
}
pegs = { peg }s
tower = { $game ->
   *[towers] torre
    [trilogic] pirámide
    [patience] escalera
}
on = en
largest = { $game ->
    [patience] más alta
   *[other] mayor
}
smallest = { $game ->
    [patience] más baja
   *[other] menor
}
smaller = { $game ->
    [patience] más baja
   *[other] menor
}
rule-name = { $rule ->
   *[free] libre
    [adjacent] adyacente
    [cyclic] cíclica
}

# Artículos y terminaciones que concuerdan con «piece»: el disco, la pieza, la carta.
es-el = { $game ->
   *[towers] el
    [trilogic] la
    [patience] la
}
es-un = { $game ->
   *[towers] un
    [trilogic] una
    [patience] una
}
es-del = { $game ->
   *[towers] del
    [trilogic] de la
    [patience] de la
}
es-al = { $game ->
   *[towers] al
    [trilogic] a la
    [patience] a la
}
es-ese = { $game ->
   *[towers] ese
    [trilogic] esa
    [patience] esa
}
es-ningun = { $game ->
   *[towers] ningún
    [trilogic] ninguna
    [patience] ninguna
}
es-pronombre = { $game ->
   *[towers] él
    [trilogic] ella
    [patience] ella
}
es-o = { $game ->
   *[towers] o
    [trilogic] a
    [patience] a
}
es-los = l{ es-o }s
es-todos = tod{ es-o }s
es-menores = { $game ->
    [patience] más bajas
   *[other] menores
}
es-mas-pequeno = { $game ->
    [patience] más baja
   *[other] más pequeñ{ es-o }
}
# En el solitario, «debajo» siempre quiere decir a continuación en la columna, sobre la mesa.
es-sobre = { $game ->
    [patience] debajo de
   *[other] sobre
}
es-el-disco = { es-el } { piece }
es-los-discos = { es-los } { pieces }
es-un-disco = { es-un } { piece }
es-el-disco-mayor = { es-el } { piece } { largest }
es-el-disco-menor = { es-el } { piece } { smallest }
es-los-discos-menores = { es-los-discos } { es-menores }
es-los-demas-discos = { es-los } demás { pieces }

## La historia y las reglas, en todas las páginas

level-primary = Aprendemos a jugar
level-secondary = En busca del patrón
level-programming = Recursividad
level-university = Recurrencias y demostraciones
level-sequences = Sucesiones
level-club = { $game ->
   *[towers] Patrones ocultos
    [trilogic] La cuenta del Juguetero
    [patience] ¿Suerte o habilidad?
}
history = { $game ->
   *[towers] Édouard Lucas inventó este juego en 1883. Consiste en llevar toda la torre a otra varilla.
    [trilogic]
        En <i>The Celestial Toymaker</i>, una historia de <i>Doctor Who</i> de 1966, obligan al Doctor a jugar a este juego.
        Tiene que reconstruir una pirámide de diez piezas en otra esquina de un tablero triangular, sin un solo movimiento de más.
    [patience]
        Este solitario estaba de moda en 1909 y aparece en el libro <i>A New Book of Patience Games</i>. Se barajan las cartas del 2 al 10
        de un palo y se reparten en tres filas de tres. Hay que formar una <em>escalera</em>: una sola columna en orden,
        encabezada por la carta más alta.
}
rule-one = { $game ->
    [patience] Mueve una sola carta cada vez, del final de una columna al final de otra.
   *[other] Mueve { es-un } sol{ es-o } { piece } cada vez, y siempre { es-el } de arriba de un montón.
}
rule-two = { $game ->
    [patience] Una carta solo puede ir a una columna vacía o debajo de una carta más alta. «Debajo» quiere decir a continuación en la columna, más cerca de ti.
   *[other] Nunca pongas { es-un-disco } sobre otr{ es-o } { piece } más pequeñ{ es-o }.
}
rule-adjacent = Aquí, { es-un-disco } solo puede pasar a una { peg } vecina.
rule-cyclic-named =
    Aquí, { es-un-disco } solo puede pasar a la siguiente { peg } de la derecha, o de la última { peg } a { $first }.
rule-cyclic = Aquí, { es-un-disco } solo puede pasar a la { peg } siguiente en orden alfabético, o de la última { peg } a la A.
aim-any = ordenar { es-todos } { es-los-discos } { on } una misma { peg }
aim-peg = ordenar { es-todos } { es-los-discos } { on } la { peg } { $peg }
aim-position = llegar a la posición de meta
illegal-other = incumple las reglas
alt-logo = El logotipo del centro
alt-temple = Un templo con cúpula. Dentro hay tres agujas, y la primera sostiene { $count } discos de oro.
alt-blank-board = Un tablero vacío para dibujar.
alt-stack = la { peg } { $peg } { $count ->
    [0] está vacía
   *[other] tiene { $pieces }
}
alt-board = De { $game ->
    [patience] arriba abajo
   *[other] abajo arriba
}: { $stacks }.

## El marco de una hoja de actividades

sheet-key-title = { $title }: soluciones
sheet-spare-page = Espacio para borrador
sheet-key = Solucionario
sheet-name = Nombre
sheet-class = Grupo
sheet-date = Fecha
sheet-code =
    Esta función imprime los movimientos que llevan <code>{ $n }</code> { pieces } de <code>{ $from }</code> a
    <code>{ $to }</code>.
sheet-list-aim = Alguien intenta { $aim }.
sheet-list-whole = Parte de esta posición y hace los movimientos que se indican a continuación.
sheet-list-part =
    Esta es la posición justo antes del movimiento { $number }. A continuación se indican los movimientos que siguen.
sheet-list-pieces = El número que va antes de la flecha indica qué { piece } se mueve.
sheet-goal = Meta
sheet-primary-aim = { $game ->
   *[towers] ¿Puedes llevar toda la torre a otra varilla? Hay dos reglas.
    [trilogic] El Doctor tiene que llevar la pirámide a otra esquina sin hacer ni un movimiento de más. Hay dos reglas.
    [patience] Ordena las cartas en una sola columna, con la carta más alta arriba. Eso se llama <em>escalera</em>. La carta de arriba encabeza la columna, y la carta de abajo está al final.
}
sheet-version = Versión { $code }
sheet-page = Página { $page } de { $pages }
sheet-cut-outs = { CAPITAL(pieces) } para recortar
sheet-cut-outs-use = Recorta { es-los-discos } y úsal{ es-o }s para comprobar tus respuestas.
tier-support = Refuerzo
tier-core = General
tier-extension = Ampliación

## Los ejercicios. Cada pista («hint») es para la guía didáctica.

rules-title = Las reglas
rules-aim = Lleva toda la { tower } de la { peg } { $from } a la { peg } { $to }.
rules-start = Empieza así
rules-finish = Termina así
alt-arrow = { $board } Una flecha va de { $from } a { $to }.
rules-allowed = Se puede
rules-forbidden = No se puede
rules-hint = Haz los dos movimientos con el recortable.

legal-title = ¿Se puede?
legal-question = Cada flecha indica un movimiento. ¿Está permitido ese movimiento? Rodea «Sí» o «No».
legal-yes = Sí
legal-no = No
legal-hint = ¿Qué { piece } se mueve? ¿Qué hay en el sitio al que va?

next-position-title = ¿Cómo queda?
next-position-question = Haz el movimiento. Dibuja { es-todos } { es-los-discos } en el tablero vacío.
next-position-move = Mueve { es-el } { $step }.
next-position-hint = Solo { es-un-disco } cambia de sitio. Copia primero { es-los-demas-discos }.

strip-title = Cuéntalo paso a paso
strip-question = Tienes que { $aim }. Usa exactamente { counted-moves }. Dibuja el tablero después de cada movimiento.
strip-first-board = Inicio
strip-later-board = Tras el movimiento { $number }
strip-hint = Juega con el recortable y luego dibuja. ¿Qué { piece } debe llegar primero a la meta?

tries-title = Te toca
tries-question =
    Lleva una { tower } entera de { $from } a { $to } y cuenta los movimientos. Después, prueba otra vez. ¿Puedes hacerlo
    con menos movimientos?
pieces-heading = { CAPITAL(pieces) }
tries-first = Intento 1
tries-second = Intento 2
tries-third = Intento 3
tries-best = Mi récord
tries-answer = el mínimo es { $count }
tries-hint =
    Vuelve a jugar con dos { pieces }. ¿Adónde tiene que ir { es-el-disco-menor } para que { es-el } otr{ es-o } { piece }
    pueda llegar a la meta?

table-title = Cuenta los movimientos
table-question =
    Empieza con una { tower } en la { peg } { $from }. ¿Cuántos movimientos necesitas, como mínimo, para llevarla a la
    { peg } { $to }?
table-fewest = Mínimo de movimientos
table-hint = Juega con un máximo de cuatro { pieces }. Después, fíjate en las diferencias entre los números.

pattern-title = Encuentra la regla
pattern-question = ¿Cómo puedes calcular cada número de movimientos a partir del número anterior?
pattern-answer = Se multiplica por dos el número anterior y se suma uno. Por ejemplo, 2 × { $before } + 1 = { $after }.
pattern-hint = Compara cada número con el doble del número anterior.

predict-title = Haz una predicción
predict-question = Para mover una { tower } de { counted-pieces } hacen falta { $gap } movimientos.
predict-hint = Continúa la tabla. ¿Qué sale si sumas uno a cada número?

per-disc-title = ¿Qué { piece } trabaja más?
per-disc-question =
    Mueve una { tower } de { counted-pieces } con el mínimo de movimientos. ¿Cuántas veces se mueve cada { piece } de la
    tabla? { CAPITAL(es-el-disco) } { $smallest } es { es-el } { es-mas-pequeno }.
per-disc-piece = { CAPITAL(piece) }
per-disc-times = Veces que se mueve
per-disc-hint = Ve contando los movimientos de cada { piece } mientras juega tu pareja.

plot-title = Haz la gráfica
plot-question =
    Representa el mínimo de movimientos (eje vertical) según el número de { pieces } de la { tower } (eje horizontal),
    desde 1 hasta { counted-pieces }.
plot-shape = ¿Están alineados los puntos? Describe la forma de la gráfica.
plot-answer = No. La curva es cada vez más empinada, y cada subida es el doble de la subida anterior.
plot-chart = Una curva creciente que pasa por { $counts }.
plot-axes = Ejes vacíos, con { es-los-discos } en el horizontal y los movimientos en el vertical.
plot-hint = ¿Dónde iría el punto siguiente?

explain-title = Explica por qué
explain-question =
    { CAPITAL(es-el-disco-mayor) } está a punto de pasar de { $from } a { $to }. ¿Qué ha tenido que ocurrir antes? ¿Qué
    queda por hacer después? Usa tus respuestas para explicar cómo cambia el número de movimientos al añadir
    { es-un-disco }.
explain-answer =
    Primero, { es-los-demas-discos } tienen que ir a { $spare }: es el mismo juego con { es-un-disco } menos. Luego,
    { es-el-disco-mayor } se mueve una vez. Por último, { es-los-demas-discos } van de { $spare } a { $to }: es otra vez el
    juego pequeño. En total, son el doble de movimientos que antes, más uno.
explain-hint = Junta { es-todos } { es-los-demas-discos } y muével{ es-o }s en bloque.

legend-title = El fin del mundo
legend-question =
    Según una leyenda, unos monjes están moviendo una torre de 64 { disc }s de oro, y el mundo se acabará cuando terminen.
    Hacen un movimiento { $pace ->
        [one] por segundo
       *[other] cada { $pace } segundos
    }. Un año tiene { $seconds } segundos. ¿Cuántos movimientos necesitan? ¿Cuántos
    años tardarán, aproximadamente?
legend-powers = Puede ayudarte saber que el número de movimientos siempre es una potencia de 2 menos uno.
legend-answer = \(2^64 - 1 =\) { $moves } movimientos.<br>Son { $years } años: unos { $billions } { $billions ->
    [585] mil millones
   *[other] × 10<sup>9</sup>
}.
legend-hint = Escribe el número de movimientos con una potencia de 2 antes de usar la calculadora.

illegal-move-title = Busca el movimiento prohibido
illegal-move-question =
    Parte de esta posición y sigue los movimientos que se indican. «{ $from }&nbsp;→&nbsp;{ $to }» significa que
    { $game ->
        [patience] la carta del final
       *[other] { es-el-disco } de arriba
    } de la { peg } { $from } pasa a la { peg } { $to }. ¿Cuál es el primer movimiento que incumple las reglas? ¿Por qué?
illegal-move-answer = El movimiento { $number }: { $reason }.
illegal-move-hint = Monta la posición con el recortable.

solve-title = { $game ->
    [patience] Juega este reparto
   *[other] Busca el camino más corto
}
solve-question = Desde esta posición, tienes que { $aim }.
solve-par = Hay una solución que tiene <b>{ $count }</b> { $count ->
    [one] movimiento
   *[other] movimientos
}. ¿Puedes encontrar una igual de corta? Para anotar cada movimiento, escribe la { peg } de salida y la { peg } de llegada.
solve-proved = No hay ninguna solución más corta.
solve-opening = La solución completa es larga. Busca la mejor solución que puedas y escribe solo el principio: { counted-moves }.
solve-length = { counted-moves }{ $proved ->
    [false] {" "}(la mejor conocida; no está demostrado que sea mínima)
   *[true] {""}
}
solve-opening-answer = Así empieza una solución de { $length }.
solve-answer = Se acepta cualquier solución válida de { $length }.
solve-hint = ¿Dónde tienen que estar { es-los-demas-discos } cuando se mueve { es-el-disco-mayor }?

call-tree-title = Completa el árbol de llamadas
call-tree-question =
    Completa el árbol de { $call }. Escribe en cada casilla los argumentos de la llamada y el movimiento que imprime.
    Numera los movimientos en el orden en que se imprimen.
call-tree-move = de { $from } a { $to }
call-tree-filled = El árbol completo. Sus movimientos, en orden, son { $moves }.
call-tree-blank = Un árbol de casillas vacías en tres niveles, para completar.
call-tree-hint = Completa el árbol nivel por nivel. Numera los movimientos al final, de izquierda a derecha.

stack-title = La pila de llamadas
stack-question =
    Se está ejecutando { $call }, y en este momento se imprime el movimiento número { $number }. Escribe las llamadas que
    han empezado y aún no han terminado. Empieza por la llamada más antigua, que está en el fondo de la pila. Pueden sobrar
    líneas.
stack-innermost = { $call }, que imprime { $from } → { $to }
stack-hint =
    La llamada inicial imprime ella misma el movimiento 8. Los movimientos del 1 al 7 salen de su primera llamada
    recursiva, y los del 9 al 15, de la segunda.

output-title = Predice la salida
output-question = Sin ejecutar el código, escribe lo que imprime { $call }. Pueden sobrar casillas.
output-hint = Escribe primero el movimiento central.

bug-title = Encuentra el error
bug-question =
    Un estudiante copió la función, pero cambió el orden de los argumentos en una llamada recursiva. Con su versión,
    { $call } imprime esto:
bug-which-line = ¿Qué llamada recursiva está mal? ¿Qué escribió el estudiante en ella?
bug-which-call = { $number ->
    [1] La primera llamada:
   *[other] La segunda llamada:
}
bug-line = Línea { $number }:
bug-hint =
    El primer movimiento solo depende de la primera llamada recursiva. Pero que sea correcto no demuestra nada, así que
    comprueba también el movimiento 2.

recurrence-title = Una recurrencia
recurrence-question =
    Sea \(T_n\) el mínimo de movimientos para llevar una { tower } de \(n\) { pieces } a otra { peg }. Plantea una relación
    de recurrencia para \(T_n\) y justifica que ninguna solución puede ser más corta. Después, desarrolla la recurrencia
    para obtener una fórmula.
recurrence-answer =
    Caso base: \(T_0 = 0\), luego \(T_1 = 1\). Cuando { es-el-disco-mayor } se mueve por primera vez, { es-los }
    otr{ es-o }s \(n - 1\) { pieces } están en la tercera { peg }, lo que exige al menos \(T_(n-1)\) movimientos. Tras su
    último movimiento, tienen que reunirse con { es-pronombre }, lo que exige al menos otros \(T_(n-1)\). Con esos
    movimientos basta, luego \[T_n = 2T_(n-1) + 1\] Desarrollando,
    \[T_n = 4T_(n-2) + 2 + 1 \\ = ... \\ = 2^n T_0 + 2^(n-1) + ... + 2 + 1 \\ = 2^n - 1\] Se obtiene { $counts }, …
recurrence-hint = Sustituye \(T_(n-1)\) por \(2T_(n-2) + 1\) y repite la sustitución. ¿Qué suma aparece?

induction-title = Inducción
induction-question = Demuestra por inducción que tu fórmula del mínimo de movimientos se cumple para todo \(n\).
induction-answer =
    Enunciado: \(T_n = 2^n - 1\). Caso base: \(T_1 = { $first } = 2^1 - 1\).<br>Paso inductivo: supongamos
    que \(T_k = 2^k - 1\). Entonces \[T_(k+1) = 2T_k + 1 \\ = 2(2^k - 1) + 1 \\ = 2^(k+1) - 1\] Por tanto, se cumple para todo \(n >= 1\).
induction-hint = Usa la recurrencia en el paso inductivo.

binary-title = Salta a mitad de la partida
binary-question =
    Una { tower } de { counted-pieces } va de { $from } a { $to } con el mínimo de movimientos. Sin enumerar los
    movimientos, usa las cifras binarias de { $number } para hallar el movimiento { $number }, y dibuja la posición que
    queda tras él.
binary-answer =
    \({ $number } = { $digits }_2\). El último 1 indica qué { piece } se mueve: { $step }. Las cifras se leen empezando por
    { es-el-disco-mayor }. Un 1 sitúa { es-ese } { piece } en su destino, y entonces { es-los-discos-menores } salen de la
    { peg } auxiliar. Un 0 l{ es-o } deja en su origen, y entonces { es-los-discos-menores } se dirigen a la { peg }
    auxiliar.
binary-hint = La primera cifra indica si { es-el-disco-mayor } ya se ha movido.

variants-title = Otras reglas
variants-question = Halla en cada caso una recurrencia y el mínimo de movimientos.
variants-adjacent =
    a) Solo se puede mover entre { $a } y { $b }, y entre { $b } y { $c }. Lleva
    { counted-pieces } de { $a } a { $c }.
variants-adjacent-answer =
    { CAPITAL(es-el-disco-mayor) } da dos pasos, y { es-los-demas-discos } cruzan el tablero tres veces:
    \(a_n = 3a_(n-1) + 2\), con \(a_0 = 0\). Se obtiene { $counts }. Luego \(a_n = 3^n - 1\) y \(a_({ $n }) = { $count }\).
variants-cyclic =
    b) Solo se puede mover de { $a } a { $b }, de { $b } a { $c } y de { $c } a { $a }. Lleva
    { counted-pieces } de { $a } a { $b }.
variants-cyclic-answer =
    Sea \(q_n\) el mínimo de movimientos para avanzar un paso y sea \(r_n\) el mínimo para avanzar dos, con
    \(q_0 = r_0 = 0\). { CAPITAL(es-los-demas-discos) } tienen que apartarse antes de cada paso { es-del } { piece }
    { largest }, luego \(q_n = 2r_(n-1) + 1\) y \(r_n = 2r_(n-1) + q_(n-1) + 2\). Así, \(r\) vale { $twos } y \(q\) vale
    { $ones }. Por tanto, \(q_({ $n }) = { $count }\).
variants-four =
    c) Hay cuatro { pegs } y se puede mover entre dos cualesquiera. Lleva { counted-pieces } de una { peg } a otra. Puedes
    suponer que lo mejor es apartar primero algun{ es-o }s { pieces } en un solo montón.
variants-four-answer =
    Se apartan \(k\) { pieces } usando las cuatro { pegs }, se mueve el resto usando tres y se traen { es-los } \(k\)
    { pieces } apartad{ es-o }s. Así, \(f_n\) es el mínimo, para \(0 <= k < n\), de \(2f_k + 2^(n-k) - 1\), con
    \(f_0 = 0\). Se obtiene { $counts }. Luego \(f_({ $n }) = { $count }\). (Bousch demostró en 2014 que no se puede
    mejorar).
variants-hint = Fíjate en { es-el-disco-mayor }. La regla cíclica necesita dos sucesiones.

distance-title = Distancia en el grafo
distance-graph =
    Cada vértice es una posición de tres { pieces }. Su etiqueta indica en qué { peg } está cada { piece }, de mayor a
    menor. Cada arista es un movimiento.
distance-question = Halla la distancia de <b>{ $from }</b> a <b>{ $to }</b> y da un camino mínimo.
distance-answer = { counted-moves }: { $path }. Vale cualquier camino igual de corto.
distance-picture = El grafo triangular de las 27 posiciones, con un círculo en { $from } y otro en { $to }.
distance-hint = Hay dos rutas de una esquina del grafo a otra. Prueba las dos.

follow-title = Sigue los movimientos
follow-question = { $number ->
    [0] Copia la posición inicial.
   *[other] Dibuja la posición tras el movimiento { $number }.
}
follow-hint = Ve marcando cada movimiento al hacerlo con el recortable.

mistake-title = Encuentra el fallo
mistake-question = ¿Cuál es el primer movimiento que incumple las reglas? ¿Por qué? ¿Cuál sería el mejor movimiento en su lugar?
mistake-best = Uno de los mejores movimientos es este: { $step }.
detour-title = ¿Es el camino más corto?
detour-question =
    ¿Van estos movimientos hacia la meta por un camino lo más corto posible? Si no es así, ¿cuál es el primer movimiento
    que da un rodeo y qué movimiento sería mejor?
detour-answer = No. El primer rodeo es el movimiento { $number }.
detour-better = Sería mejor este movimiento: { $step }.
detour-after-the-end = El juego ya estaba resuelto.
detour-none = Sí: no sobra ningún movimiento.
detour-none-known = No se conoce un camino más corto, pero no está demostrado que no exista.
detour-uncertain = Este problema es demasiado grande para localizar con certeza el primer rodeo.
mistake-hint = Pregúntate en cada movimiento adónde tiene que ir { es-el-disco-mayor }.

finish-title = Termina la partida
finish-go-back = Vuelve a la posición que había justo antes del movimiento prohibido.
finish-go-on = Continúa tras el último movimiento de la lista.
finish-whole = Llega a la meta con el menor número de movimientos que puedas. Pueden sobrar casillas.
finish-opening = Escribe { counted-moves } más, siguiendo el camino más corto hacia la meta.
finish-count = Desde ahí, el número de movimientos hasta la meta es { $gap }.
finish-hint = Piensa en esta posición como si fuera el inicio de una partida nueva.
finish-best-known = { $count } (mínimo conocido)

## Los ejercicios del club. Los del juego trilógico y los del solitario hablan de ellos sea cual sea el juego de la hoja.

way-round = <var>{ $a } → { $b } → { $c } → { $a }</var>
iterative-title = Dos reglas que resuelven el juego
iterative-rule =
    Aplica estas dos reglas por turnos. En cada movimiento impar, haz avanzar un paso { es-el-disco-menor }, girando
    siempre en el mismo sentido. En cada movimiento par, no toques { es-el-disco-menor } y haz el único movimiento que
    entonces es posible.
iterative-question =
    Esta es la posición tras el movimiento { $done }, y { es-el-disco-menor } gira en el sentido { $way }. Escribe
    { counted-moves } más. El primero de ellos es un movimiento impar.
iterative-why = ¿Por qué en un movimiento par nunca hay más de una opción?
iterative-why-answer =
    { CAPITAL(es-ningun) } { piece } puede ir adonde está { es-el-disco-menor }, así que el movimiento es entre las otras
    dos { pegs }. De { es-los } dos { pieces } libres que hay en ellas, solo puede moverse { es-el } { es-mas-pequeno }.
iterative-hint = Tapa { es-el-disco-menor } con la mano. ¿Qué se puede mover todavía?

gray-code-title = Binario y código Gray
gray-code-question =
    Mueve una { tower } de tres { pieces } con el mínimo de movimientos. Escribe en <em>binario</em> el número de cada
    movimiento. Un <em>código Gray</em> es una forma de contar en la que solo cambia una cifra en cada paso. Para
    construirlo, usa una cifra por { piece }, con la { es-del } { piece } { smallest } a la derecha, y cambia una cifra
    cada vez que se mueva su { piece }.
gray-code-move = Movimiento
gray-code-piece = { CAPITAL(piece) } movid{ es-o }
gray-code-binary = Binario
gray-code-gray = Código Gray
gray-code-far =
    ¿Cómo indica el número binario qué { piece } se mueve? En una { tower } con más { pieces }, ¿qué { piece } hace el
    movimiento { $number }?
gray-code-far-answer =
    Se cuenta desde la derecha hasta el primer 1: ese lugar indica qué { piece } se mueve, contando desde
    { es-el-disco-menor }. \({ $number } = { $digits }_2\), luego se mueve { es-el-disco } { $piece }.
gray-code-hint = Fíjate en el último 1 de cada número binario.

sierpinski-title = El triángulo de Sierpiński
sierpinski-path = Marca el camino más corto de <b>{ $from }</b> a <b>{ $to }</b>. Tiene { $gap } movimientos.
sierpinski-count = Con { counted-pieces } habría { $gap } posiciones.
sierpinski-why =
    La figura está formada por tres copias de una figura más pequeña, como el <em>triángulo de Sierpiński</em>. ¿Por qué
    hay tres copias? ¿Por qué hay una sola arista entre cada par de copias?
sierpinski-why-answer =
    Hay una copia por cada lugar en el que puede estar { es-el-disco-mayor }. { CAPITAL(es-ese) } { piece } solo puede
    pasar de un lugar a otro cuando { es-todos } { es-los-demas-discos } están en la tercera { peg }, y eso ocurre en una
    sola posición.
sierpinski-hint = ¿Qué tienen en común las etiquetas de uno de los tres triángulos grandes?

doctor-title = ¿Cuántos movimientos necesita el Doctor?
doctor-rule =
    El Juguetero cuenta los movimientos del Doctor y no le permite ni uno de más. Tres piezas se pueden trasladar en
    { $three } movimientos, y cuatro piezas, en { $four }. Comprueba los dos casos. Busca una regla que dé cada número a
    partir del número anterior y explica por qué funciona.
doctor-rule-answer =
    Se multiplica por dos el número anterior y se suma uno: \(2 * { $three } + 1 = { $four }\). Las piezas de arriba se
    apartan, la pieza mayor se mueve una vez y las piezas de arriba vuelven a colocarse sobre ella.
doctor-own-counts = La pirámide del Doctor tiene diez piezas, y el Juguetero solo le permite el mínimo de movimientos. { $tier ->
    [support] Escribe los movimientos que hacen falta con una pieza y con dos piezas. Después, calcula el doble y suma uno para completar el resto de la tabla.
   *[other] Escribe los resultados que ya has encontrado. Después, usa los tres pasos para completar el resto de la tabla.
}
doctor-table =
    Usa tu regla hacia delante y hacia atrás para completar la tabla. ¿Cuántos movimientos permite el Juguetero con diez
    piezas?
doctor-tiles = Piezas
doctor-moves = Movimientos
doctor-taller = Con { $count } piezas, el Doctor habría necesitado { $gap } movimientos.
doctor-hint = Al mover cuatro piezas, ¿cuántas veces mueves una pirámide de tres?

circling-title = Vueltas y más vueltas
circling-question =
    Lleva { counted-pieces } de { $from } a { $to } con el mínimo de movimientos y anota por dónde pasa cada { piece }.
    ¿Gira en el sentido { $one } o en el sentido { $other }?
circling-visits = { CAPITAL(pegs) } por las que pasa, desde { $from }
circling-way = Sentido de giro
circling-ten =
    ¿Qué patrón ves? Para llevar diez { pieces } de { $from } a { $to }, ¿en qué sentido tiene que girar
    { es-el-disco-menor }?
circling-ten-answer =
    Cada { piece } gira siempre en el mismo sentido, y dos { pieces } consecutiv{ es-o }s giran en sentidos opuestos.
    { CAPITAL(es-el-disco-mayor) } va directamente de { $from } a { $to }, y { es-el-disco-menor } está a nueve puestos de
    { es-pronombre }, así que gira al revés: { $way }.
circling-hint = Un alumno mueve y el otro anota adónde llega cada { piece }.

whereabouts-title = ¿Dónde están las piezas?
whereabouts-question =
    El Doctor está llevando diez piezas de { $from } a { $to } y acaba de hacer el movimiento { $number }. Sin jugar, averigua
    dónde está cada pieza.
whereabouts-method =
    La pieza 1 hace los movimientos 1, 3, 5…; la pieza 2, los movimientos 2, 6, 10…, y la pieza 3, los movimientos 4, 12,
    20… Por eso, divide { $number } entre 2 para la pieza 1, entre 4 para la pieza 2, entre 8 para la pieza 3, y así
    sucesivamente. Redondea al entero más próximo (si queda justo en medio, hacia arriba): ese es el número de veces que se
    ha movido la pieza. Cada tres movimientos, la pieza vuelve a su punto de partida.
whereabouts-tile = Pieza
whereabouts-ways =
    Las piezas pares giran en el sentido { $a } → { $c } → { $b } → { $a }, y las piezas impares, en el sentido { $a } →
    { $b } → { $c } → { $a }.
whereabouts-times = Movimientos
whereabouts-corner = Esquina
whereabouts-check = ¿Cómo puedes comprobar la fila central?
whereabouts-check-answer = Sus números deben sumar { $number }.
whereabouts-hint =
    Divide entre 3 los movimientos de una pieza. El resto es el número de pasos que ha avanzado desde su punto de partida.

book-move = { $piece } hacia { $to }
book-notation = Anota cada movimiento así: «7 hacia { $to }» significa que el 7 va al final de la columna { $to }.
free-the-ten-title = El reparto de 1909
free-the-ten-deal = Coloca estas cartas sobre la mesa. El libro resuelve este reparto en cuatro etapas.
book-stage-1 = <b>Libera el 10.</b> En { counted-moves }, consigue que el 10 encabece la columna { $column }.
book-stage-2 = <b>El 9 y el 8.</b> Ahora tus cartas deberían estar así. En { counted-moves }, pon el 9 y luego el 8 debajo del 10.
free-the-ten-hint = El 10 solo puede ir a una columna vacía. ¿Adónde pueden ir las cartas de esa columna?
book-stages-title = Las dos últimas etapas
book-stage-3 = <b>El 7.</b> Desde esta posición, pon el 7 debajo del 8 en { counted-moves }.
book-stage-4 = <b>El resto.</b> Quedan cinco cartas. Completa la escalera en { counted-moves }.
book-stages-answer =
    Estos son los movimientos del libro; se acepta cualquier otra serie igual de corta. Ninguna solución baja de los 59
    movimientos que usa el libro en total.
book-stages-hint = Cada etapa es una pequeña torre de Hanói: reúne las cartas bajas donde no estorben.

strategy-title = Una estrategia para cualquier reparto
strategy-next =
    La escalera se está formando en la columna { $column }. ¿Qué carta hay que añadirle ahora? ¿Qué cartas estorban, y
    dónde tienen que estar para que esa carta vaya allí directamente?
strategy-next-answer =
    Ahora le toca al { $next }. Las cartas que estorban son estas: { $cards }. Todas tienen que estar en la columna
    { $spare }.
strategy-making-room = Para hacerle sitio allí al { $highest }, { $count ->
    [one] también hay que mover el { $cards }
   *[other] también hay que mover estas cartas: { $cards }
}.
strategy-plan = Escribe un plan que otra persona pueda seguir con cualquier reparto.
strategy-plan-answer =
    Busca la carta más alta que no esté en su sitio. Lleva las cartas que le estorban a la columna auxiliar, que no es ni
    su columna de salida ni la de llegada. Para llevarlas, usa este mismo plan. Mueve la carta. Repite hasta completar la
    escalera.
strategy-hint = Mira cada carta: ¿está debajo de la carta que toca mover, o está en el sitio al que esa carta tiene que ir?

graded-deals-title = Tres repartos
graded-deals-question = Forma una escalera en cualquier columna.
graded-deals-grade = <b>{ $grade ->
    [1] Fácil.
    [2] Más difícil.
   *[3] El juego completo.
}</b> La solución más corta tiene { counted-moves }.
graded-deals-answer = Se acepta cualquier solución válida que sea igual de corta.
graded-deals-hint = Elige primero la columna: ¿encabeza ya la carta más alta alguna columna?

winnable-title = ¿Se puede ganar con cualquier reparto?
winnable-question =
    Supón que, con tres cartas cualesquiera o con menos, siempre puedes formar una escalera en la columna que elijas.
    Demuestra que entonces también puedes hacerlo con cuatro cartas.
winnable-ignore = a) ¿Por qué el sitio que hay debajo de la carta más alta sirve igual que una columna vacía?
winnable-ignore-answer =
    Debajo de ella puede ir cualquier otra carta. Así que las demás cartas se pueden jugar como si no estuvieran ni ella ni
    las cartas que la preceden en su columna.
winnable-head = b) Explica cómo conseguir que la carta más alta encabece la columna que elijas.
winnable-head-answer =
    Dejamos aparte la carta más alta y las cartas que la preceden en su columna. Las cartas restantes son menos, así que
    podemos reunirlas en otra columna. Con ello, la carta más alta queda libre y la tercera columna queda vacía, de modo
    que puede pasar a ella; y podemos elegir cuál es esa columna. Si hemos elegido la columna en la que ya está, la
    llevamos primero a otra columna y luego la traemos de vuelta.
winnable-finish = c) Termina la escalera de cuatro cartas. ¿Por qué sirve la misma idea para cinco cartas, y después para nueve?
winnable-finish-answer =
    Con las otras tres cartas se puede formar una escalera debajo de la carta más alta. Nada dependía de que fueran cuatro,
    así que lo que vale para una carta vale para dos, luego para tres, y para cualquier número de cartas.
winnable-hint = Prueba con tres cartas, sabiendo que con dos cartas siempre lo consigues.

## Los ejercicios de sucesiones. Una fórmula dentro de un elemento var nunca se parte entre dos líneas.

terms-title = Una sucesión
terms-question = Sea \(u_n\) el mínimo de movimientos para llevar una { tower } de \(n\) { pieces } a otra { peg }, de modo que \(u_1 = 1\).
terms-why =
    a) Considera una { tower } de \(n + 1\) { pieces }. ¿Dónde tienen que estar { es-los-demas-discos } cuando se mueve
    { es-el-disco-mayor }? Úsalo para explicar por qué \(u_(n+1) = 2u_n + 1\).
terms-why-answer =
    { CAPITAL(es-los) } otr{ es-o }s \(n\) { pieces } tienen que estar en la tercera { peg }, lo que exige al menos \(u_n\)
    movimientos. { CAPITAL(es-el-disco-mayor) } necesita un movimiento. Después, { es-los-demas-discos } tienen que
    reunirse con { es-pronombre }, lo que exige otros \(u_n\). Luego \(u_(n+1) = u_n + 1 + u_n\).
terms-table = b) Completa la tabla.
terms-n = \(n\)
terms-u = \(u_n\)
terms-known =
    c) Sabiendo que \(u_({ $n }) = { $term }\): &ensp;<var>\(u_({ $later }) =\) { $next }</var>&ensp; y
    &ensp;<var>\(u_({ $earlier }) =\) { $before }</var>
terms-hint = Para retroceder un término, deshaz las dos operaciones en orden inverso.

geometric-title = Una progresión geométrica oculta
geometric-question = Sea \(v_n = u_n + 1\).
geometric-ratio = a) Expresa \(v_(n+1)\) en función de \(v_n\). ¿Qué tipo de sucesión es \(v\)?
geometric-ratio-answer =
    \[v_(n+1) = u_(n+1) + 1 \\ = 2u_n + 2 \\ = 2(u_n + 1) \\ = 2v_n\] Luego \(v\) es
    una progresión geométrica de razón 2 y primer término \(v_1 = 2\).
geometric-formula = b) Deduce los términos generales \(v_n\) y \(u_n\).
geometric-formula-answer = \(v_n = 2 * 2^(n-1) = 2^n\), luego \(u_n = v_n - 1 = 2^n - 1\).
geometric-term = c) Calcula \(u_({ $n })\).
geometric-term-answer = \(u_({ $n }) = 2^({ $n }) - 1 = { $term }\)
geometric-hint = Suma 1 a cada número de la tabla.

guided-proof-title = Demostración por inducción
guided-proof-question = Vuelve a demostrar tu fórmula de \(u_n\), esta vez usando solo la recurrencia.
guided-proof-base = a) <b>Caso base.</b> Comprueba la fórmula para \(n = 1\).
guided-proof-base-answer = \(u_1 = 1\) y \(2^1 - 1 = 1\), luego la fórmula se cumple.
guided-proof-step =
    b) <b>Paso inductivo.</b> Supón que la fórmula se cumple para \(n = k\). Demuestra que se cumple para \(n = k + 1\).
guided-proof-step-answer =
    Supongamos que \(u_k = 2^k - 1\). Entonces \[u_(k+1) = 2u_k + 1 \\ = 2(2^k - 1) + 1 \\ = 2^(k+1) - 2 + 1 \\ = 2^(k+1) - 1\]
guided-proof-end = c) <b>Conclusión.</b>
guided-proof-end-answer =
    La fórmula se cumple para \(n = 1\) y, si se cumple para \(k\), también se cumple para \(k + 1\). Por inducción, se
    cumple para todo \(n >= 1\).
guided-proof-hint = Escribe primero a qué quieres llegar para \(k + 1\).

threshold-title = Superar un umbral
threshold-question =
    ¿Cuánt{ es-o }s { pieces } debe tener una { tower }, como mínimo, para que hagan falta más de { $bound } movimientos?
threshold-logarithm = a) Halla ese número con logaritmos.
threshold-logarithm-answer =
    \(2^n - 1 > { $bound }\) equivale a \(2^n > { $more }\), luego \(n > ln { $more } / ln 2 ≈ { $logarithm }\). El menor
    valor es \(n = { $n }\).
threshold-loop = b) Completa este bucle para que halle el mismo número.
threshold-loop-lines =
    Asignar 1 a \(n\) y 1 a \(u\).<br>Mientras { $test }:<br>&emsp;&emsp;asignar { $step } a \(u\) y
    { $count } a \(n\).<br>Escribir \(n\).
threshold-loop-test = \(u <= { $bound }\)
threshold-loop-step = \(2u + 1\)
threshold-loop-count = \(n + 1\)
threshold-hint = Despeja la potencia de 2 antes de tomar logaritmos.

## Los ejercicios de las hojas graduadas. $tier es support (refuerzo), core (general) o extension (ampliación).

class-results-title = Nuestros récords
class-results-question = Averigua cuál es el récord de tu clase con cada { tower }. Escríbelo en la tabla.
class-results-best = Nuestro récord
class-results-notice = Fíjate en los récords. ¿Cómo van creciendo? Escribe lo que observas.
class-results-notice-answer =
    Cada récord es el doble del récord anterior, más uno. Las diferencias entre los récords también se duplican: 2, 4, 8.
class-results-guess = Creo que con { counted-pieces } harán falta { $gap } movimientos.
class-results-hint = Calcula el doble de un récord. ¿Cuánto le falta para llegar al récord siguiente?

three-steps-title = Tres pasos
three-steps-question =
    Estos dibujos muestran cómo llevar una { tower } de { counted-pieces } de { $from } a { $to }. ¿Cuántos movimientos
    hacen falta en cada paso?
three-steps-step = Paso { $number }: { $number ->
    [2] { es-el-disco-mayor } va
   *[other] { es-los-discos-menores } van
} a { $to }. Movimientos: { $gap }
three-steps-total = En total, con { counted-pieces } hacen falta { $gap } movimientos.
three-steps-next =
    Usa los mismos tres pasos con { counted-pieces }: { $first } + { $middle } + { $last } = { $total } movimientos.
three-steps-sentence =
    Para mover cualquier { tower }, muevo { $twice } veces la { tower } pequeña y hago { $once } movimiento más.
three-steps-why =
    Cuando añades { es-un-disco } a la { tower }, el número de movimientos se duplica y luego aumenta en uno. Explica por
    qué.
three-steps-no-shorter = { three-steps-why } ¿Por qué no puede haber otro camino más corto?
three-steps-no-shorter-answer =
    No hay un camino más corto, porque { es-el-disco-mayor } no puede moverse hasta que { es-todos }
    { es-los-demas-discos } están en una misma { peg }, y después { es-todos } tienen que reunirse con { es-pronombre }.
three-steps-hint = Tapa { es-el-disco-mayor } con la mano. ¿Qué juego es el paso 1?

write-moves-title = Anota el mejor camino
write-moves-question =
    Lleva esta { tower } de { counted-pieces } de { $from } a { $to } con el menor número de movimientos. Escribe en cada
    casilla de dónde sale { es-el-disco } y adónde va. Pueden sobrar casillas.
write-moves-hint = Un alumno mueve y el otro escribe. Cuando se haya movido { es-el-disco-mayor }, paran y comprueban lo escrito.

conjecture-title = Haz una conjetura
conjecture-question =
    Lleva una { tower } de { $from } a { $to }. Anota el menor número de movimientos que consigas con cada número de
    { pieces }.
conjecture-rule =
    Una <em>conjetura</em> es una suposición que encaja con tus resultados. Escribe una regla que encaje con estos números.
    ¿Qué predice tu regla para cuatro { pieces }?
conjecture-rule-answer =
    Se acepta cualquier regla que encaje. «Sumar 2, luego 4, luego 6» predice 13. «El doble más uno» predice 15.
conjecture-hint = Fíjate en las diferencias entre los números y, después, prueba a calcular el doble.

test-it-title = Ponla a prueba
test-it-question = Ahora juega con cuatro { pieces }. El menor número de movimientos que consigo es { $gap }.
test-it-mend = { $tier ->
    [extension] ¿Era correcta tu conjetura? Escribe la mejor regla que tengas ahora. ¿Demuestra esta prueba que tu regla funciona siempre?
   *[other] ¿Era correcta tu conjetura? Escribe la mejor regla que tengas ahora.
}
test-it-mend-answer = Se multiplica por dos el número de movimientos y se suma uno: 2 × { $before } + 1 = { $after }.
test-it-no-proof =
    Una sola prueba no demuestra nada sobre { tower }s más grandes. Solo podría haber demostrado que la regla es falsa.
test-it-hint =
    Si una pareja no consigue bajar a 15, pregúntele dónde tienen que estar { es-los } otr{ es-o }s tres { pieces } cuando
    se mueve { es-el-disco-mayor }.

formula-title = Busca una fórmula
formula-question = { $tier ->
    [extension] Completa la tabla. Después, compara cada número con una potencia de 2.
   *[other] Completa la tabla. ¿Qué tienen de especial los números de la última fila?
}
formula-general = Para mover una { tower } de \(n\) { pieces } hacen falta { $gap } movimientos.
formula-answer = \(2^n - 1\)
formula-use = Usa tu fórmula: con { counted-pieces } hacen falta { $gap } movimientos.
formula-hint = Escribe 2, 4, 8 y 16 como potencias de 2.

order-lines-title = Ordena las líneas
order-lines-question =
    Estas líneas forman una función que imprime los movimientos que llevan <code>{ $n }</code> { pieces } de
    <code>{ $from }</code> a <code>{ $to }</code>. Escribe sus letras en el orden correcto. Puede que alguna línea haga
    falta dos veces.
order-lines-stray = Una de las líneas está mal y no hay que usarla.
order-lines-line = Línea
order-lines-letter = Letra
order-lines-cases =
    La línea { $test } comprueba si se ha llegado al caso base. La primera llamada recursiva es la línea { $first }, y la
    segunda es la línea { $second }. Escribe sus letras.
order-lines-hint = Relaciona tres de las líneas con los tres pasos. ¿A qué { peg } van primero { es-los-discos-menores }?

write-function-title = Escribe la función
write-function-question = { $tier ->
    [support] Escribe las dos líneas que faltan.
    [extension] Escribe la función de modo que su caso base sea <code>{ $n }</code> = 0, cuando no hay nada que mover. Solo debe tener una línea que imprima.
   *[core] Tapa las líneas desordenadas y escribe la función completa, con su sangría. Señala el caso base y el caso recursivo.
}
write-function-hint = Di cada llamada en voz alta: «mueve n − 1 { pieces } de aquí a allí».

binary-method-title = Salta a mitad de la partida
binary-method-rule =
    Cada { piece } hace un trayecto, con un origen, un destino y una { peg } auxiliar. Escribe en binario el número del
    movimiento, con una cifra por { piece }, empezando por { es-el-disco-mayor }. Si la cifra es <b>0</b>, { es-el-disco }
    está en su origen, y { es-el-disco } siguiente va de esa { peg } a la { peg } auxiliar. Si la cifra es <b>1</b>,
    { es-el-disco } está en su destino, y { es-el-disco } siguiente va de la { peg } auxiliar a esa { peg }.
binary-method-question =
    Una { tower } de { counted-pieces } va de { $from } a { $to } con el mínimo de movimientos. ¿Dónde está cada { piece }
    tras el movimiento <b>{ $number }</b>?
binary-method-digit = Cifra
binary-method-journey = Su trayecto
binary-method-from = Sale de
binary-method-to = Va a
binary-method-place = Ahora está en
binary-method-last = El último 1 indica qué { piece } ha hecho este movimiento. Ha sido { es-el-disco } { $gap }.
binary-method-hint = La { peg } auxiliar es la que no forma parte del trayecto de { es-ese } { piece }.

neighbours-title = Siempre por el centro
neighbours-question =
    Ahora { es-ningun } { piece } puede moverse directamente entre { $from } y { $to }. Sea \(a_n\) el mínimo de
    movimientos para llevar una { tower } de \(n\) { pieces } de { $from } a { $to }. Los dibujos muestran el caso
    \(n = 3\). Escribe al pie de cada dibujo cuántos movimientos llevan hasta él desde el dibujo anterior, con \(n\)
    { pieces }. Usa \(a_(n-1)\) donde lo necesites.
neighbours-stage = \(a_(n-1)\)
neighbours-recurrence = Por tanto, \(a_n =\) { $gap }, con \(a_1 = 2\).
neighbours-recurrence-answer = \(3a_(n-1) + 2\)
neighbours-terms = \(a_n\)
neighbours-solve = { $tier ->
    [support] Suma 1 a cada número de la tabla. Conjetura una fórmula para \(a_n\).
    [extension] Halla una fórmula para \(a_n\) y demuéstrala. ¿Por cuántas de las posiciones pasa esta solución?
   *[core] Demuestra que \(a_n + 1\) es una progresión geométrica y halla una fórmula para \(a_n\).
}
neighbours-solve-answer = \(a_n + 1 = 3(a_(n-1) + 1)\) y \(a_1 + 1 = 3\), luego \(a_n = 3^n - 1\).
neighbours-every-position = Hay \(3^n\) posiciones y una solución mínima no repite ninguna, así que pasa por todas.
neighbours-hint =
    { CAPITAL(es-el-disco-mayor) } necesita dos movimientos. ¿Dónde tienen que estar { es-los-demas-discos } en cada uno de
    esos movimientos?

one-way-title = En un solo sentido
one-way-question =
    Ahora { es-los-discos } solo pueden moverse en el sentido { $way }. Sea \(q_n\) el mínimo de movimientos para que una
    { tower } de \(n\) { pieces } avance un paso, y sea \(r_n\) el mínimo para que avance dos pasos. Los dibujos muestran
    un avance de dos pasos, con \(n = 3\). Escribe al pie de cada dibujo cuántos movimientos llevan hasta él desde el
    dibujo anterior, con \(n\) { pieces }. Usa \(q_(n-1)\) y \(r_(n-1)\) donde los necesites.
one-way-one = \(q_(n-1)\)
one-way-two = \(r_(n-1)\)
one-way-recurrences = Por tanto, \(r_n =\) { $two }. Del mismo modo, \(q_n =\) { $one }.
one-way-two-answer = \(2r_(n-1) + q_(n-1) + 2\)
one-way-one-answer = \(2r_(n-1) + 1\)
one-way-ones = \(q_n\)
one-way-twos = \(r_n\)
one-way-hint = Cuenta cuántos pasos avanza la { tower } pequeña en cada etapa.

easy-deal-title = Un reparto fácil
easy-deal-question =
    Coloca estas cartas sobre la mesa. Forma una escalera en cualquier columna. Se puede hacer en { counted-moves }.
easy-deal-hint = Busca la carta más alta. ¿Encabeza ya alguna columna?

open-problem-title = Un problema para investigar
open-problem-question = { $level ->
    [primary] ¿Y si hubiera cuatro { pegs }? Busca el menor número de movimientos con tres, cuatro y cinco { pieces }. ¿Qué observas?
    [programming]
        Supón que { es-los-discos } empiezan en cualquier sitio, con cada montón en orden. Diseña una función que l{ es-o }s reúna en una { peg } dada.
        ¿Cuántos movimientos puede llegar a necesitar?
    [sequences]
        Supón que hay dos { pieces } iguales de cada número y que { es-un-disco } puede ir { es-sobre } su gemel{ es-o }. Halla una recurrencia y una fórmula.
        ¿Y si { es-los } gemel{ es-o }s tienen que acabar en el mismo orden en que empezaron?
    [university]
        Con cuatro { pegs }, tabula los mejores resultados que consigas hasta diez { pieces }. ¿Qué patrón siguen las diferencias?
        ¿Con qué rapidez crece el número de movimientos? Prueba con cinco { pegs }.
    [club] { $game ->
       *[towers] ¿Cuál es el camino más largo para mover una torre sin repetir ninguna posición? ¿Puedes pasar por todas las posiciones? ¿Hay una regla sencilla que lo consiga?
        [trilogic]
            El Juguetero distrae al Doctor, que hace un movimiento permitido, pero equivocado. ¿Cuántos movimientos de más le cuesta?
            ¿Depende de qué pieza haya movido?
        [patience] Reparte las cartas en filas de tres, desde la izquierda. ¿Qué reparto de cuatro cartas necesita más movimientos? ¿Y de cinco cartas? ¿Qué hace difícil un reparto?
    }
   *[secondary]
        Cambia una regla del juego. Por ejemplo, prohíbe mover { pieces } directamente entre la primera { peg } y la última. Recoge
        resultados, haz una conjetura, ponla a prueba e intenta explicarla.
}
open-problem-answer = { $level ->
    [primary] Desde 1 hasta 10 { pieces }, los mínimos de movimientos son { $four }. Las diferencias son 2, 2, luego 4, 4, 4 y luego 8. Valore cualquier búsqueda ordenada.
    [programming]
        Si no hay { pieces }, la función termina. Si { es-el-disco-mayor } está en el destino, reúne allí { es-los-demas-discos }. Si no, l{ es-o }s reúne en
        la { peg } auxiliar, lleva { es-el-disco-mayor } al destino y usa la función habitual para traer el resto. Son como mucho \(2^n - 1\) movimientos.
    [sequences]
        Con \(n\) parejas, \(w_1 = 2\) y \(w_(n+1) = 2w_n + 2\), luego \(w_n = 2(2^n - 1)\). Así se intercambian { es-los } dos { pieces } de número más alto. Para conservar
        su orden, se mueve cuatro veces el montón pequeño y se hacen tres movimientos con es{ es-o }s dos { pieces }. Son \(2^(n+2) - 5\) movimientos.
    [university]
        Con cuatro { pegs }, los resultados son { $four }. Las diferencias son 2 (dos veces), 4 (tres veces), 8 (cuatro veces), etc., así que el número de
        movimientos solo se duplica cuando la raíz cuadrada de \(2n\) aumenta en uno. Bousch demostró en 2014 que no se puede mejorar. Con cinco { pegs } se obtiene { $five }.
    [club] { $game ->
       *[towers]
            Se puede pasar por todas las posiciones. Desde 1 hasta 4 { pieces }, los caminos más largos tienen { $neighbours } movimientos, es decir, \(3^n - 1\). La regla
            es no mover nunca directamente entre la primera varilla y la última.
        [trilogic] Pierde un movimiento si le tocaba a la pieza menor y la puso en la esquina equivocada. Cualquier otro error le cuesta dos movimientos, porque tiene que deshacerlo.
        [patience]
            Los repartos más difíciles de cuatro cartas necesitan { $fewer } movimientos, y los de cinco cartas, { $more }. Con cuatro cartas, hay que repartir 2, 3, 4, 5.
            En un reparto difícil, la carta más alta no encabeza ninguna columna y las cartas bajas estorban.
    }
   *[secondary]
        Con esa regla, los mínimos de movimientos de la primera { peg } a la última son { $neighbours }. Cada número es el triple del anterior, más dos.
        Otras reglas dan otros resultados.
}
open-problem-hint = Empieza por los casos más pequeños y anota los resultados en una tabla.
start-label = <b>Para empezar:</b>
start-tries =
    Con dos { pieces }, lleva primero { es-el-disco-menor } de { $from } a { $spare }. Así { es-el-disco-mayor } queda
    libre.
start-legal = { $legal ->
    [true] El movimiento del primer dibujo está permitido, porque { es-el-disco } no queda { es-sobre } otr{ es-o } { piece } { es-mas-pequeno }. Rodea «Sí».
   *[false] El movimiento del primer dibujo no está permitido, porque { $reason }. Rodea «No».
}
start-test-it = Haz una tabla con lo que predice tu regla y lo que obtienes al jugar. ¿Coinciden?
start-legend =
    Sustituye \(n = 64\) en tu fórmula. El resultado es también el número de segundos, así que divídelo entre los segundos
    que tiene un año.
start-call-tree =
    La casilla de arriba es la propia llamada. Imprime el movimiento central, { $from } → { $to }, que es el movimiento
    número 4.
start-stack = La primera llamada es { $first }. Está esperando a que termine { $second }.
start-bug =
    Escribe lo que imprime la función correcta y busca el primer movimiento que sea distinto. El movimiento 1 solo depende
    de la primera llamada recursiva.
start-terms =
    { CAPITAL(es-los) } otr{ es-o }s \(n\) { pieces } tienen que estar en la tercera { peg }, y para eso hacen falta
    \(u_n\) movimientos. ¿Qué ocurre después?
start-geometric = \(v_(n+1) = u_(n+1) + 1 = (2u_n + 1) + 1\). Ahora saca factor común 2.
start-guided-proof =
    En el apartado a), sustituye \(n = 1\) en tu fórmula. En el b), parte de \(u_(k+1) = 2u_k + 1\) y sustituye \(u_k\) por
    tu fórmula.
start-threshold = \(2^n - 1 > { $bound }\) equivale a \(2^n > { $more }\). Ahora toma logaritmos en los dos miembros.
start-recurrence =
    \(T_1 = 1\). Para que { es-el-disco-mayor } pueda moverse, { es-los } otr{ es-o }s \(n - 1\) { pieces } tienen que ir
    antes a la tercera { peg }, lo que exige al menos \(T_(n-1)\) movimientos.
start-induction =
    Comprueba tu fórmula para \(n = 1\). Después, supón que se cumple para \(k\) y sustitúyela en la recurrencia de
    \(T_(k+1)\).
start-distance = Hay un camino mínimo que va primero a { $label }.
start-iterative = El siguiente movimiento es impar, así que se mueve { es-el-disco-menor }: { $from } → { $to }.
start-sierpinski =
    Hay una copia por cada lugar en el que puede estar { es-el-disco-mayor }. Fíjate en la primera letra de cada etiqueta.
start-circling = { CAPITAL(es-el-disco) } { $piece } va primero a { $peg }. Sigue anotando adónde llega cada vez.
start-whereabouts =
    Para la pieza 10, divide { $number } entre 1024. Al redondear sale { $times }, así que la pieza 10 se ha movido una
    vez, de { $from } a { $to }.
start-book = El primer movimiento del libro es «{ book-move }».
start-strategy = El 10 y el 9 ya están en su sitio, así que le toca al 8. Mira qué hay debajo del 8 y debajo del 9.
start-winnable = ¿Qué cartas pueden ir a una columna vacía? ¿Qué cartas pueden ir debajo de la carta más alta?

## El recortable

kit-title = { $title }: recortable
kit-mat = El tablero: no recortes esta página
kit-pieces = { CAPITAL(es-los-discos) }: recórtal{ es-o }s
kit-aim = Coloca { es-los-discos } en una casilla, de mayor a menor. Tienes que llevarl{ es-o }s { es-todos } a otra casilla.
kit-fewest = Mi récord de movimientos
kit-cut = Corta por esta línea para separar el tablero. Después, recorta { es-los-discos }.
kit-bar = Una barra de 5 centímetros
kit-check = Esta barra debe medir 5 cm. Si no, ajuste la escala de impresión: si mide 5,5 cm, al 91 %.

## La tabla de soluciones

grid-about = Cada columna numerada es una pregunta. Cuando se piden movimientos, cualquier otra solución igual de corta también es correcta.
grid-positions = Una posición se escribe de abajo arriba en cada pila.
grid-version = Versión
grid-via = por { $peg }
grid-total = total { $count }
grid-shared = Respuestas comunes a todos
grid-piece = { piece } { $piece }
grid-move = movimiento { $number }
grid-years = \({ $billions } * 10^9\) años
grid-least = \(n = { $n }\)

## La portada de una lección

lesson-tree = Árbol de recursión
lesson-tree-about = Cómo se divide el juego en juegos más pequeños.
lesson-key-idea = La idea clave
lesson-key-idea-about = { CAPITAL(es-todos) } { es-los-discos }, salvo { es-el } { largest }, se mueven en bloque.
lesson-strip = Paso a paso
lesson-strip-about = Las primeras posiciones, en una cuadrícula.
lesson-graph = Grafo de posiciones
lesson-graph-about = Todas las posiciones y el camino entre ellas.
lesson-growth = Crecimiento
lesson-growth-about = El mínimo de movimientos para una { tower } de 1 a 10 { pieces }.
lesson-growth-log = Crecimiento en escala logarítmica
lesson-growth-log-about = Hasta 64 { pieces }: una línea recta.
lesson-doubling = El doble más uno
lesson-doubling-about = Cada barra es dos veces la anterior, más uno.
lesson-legend = La leyenda
lesson-legend-about = Cuánto se tarda con 64 { disc }s, a un movimiento por segundo.
lesson-title = { $title }: una lección
lesson-puzzle = Una lección con { counted-pieces } y { $pegs } { pegs }.
lesson-own-list = Su lista tiene { $count } { $count ->
    [one] movimiento válido
   *[other] movimientos válidos
}.
lesson-shortest = La { $proved ->
    [false] mejor solución conocida
   *[true] solución más corta
} tiene { counted-moves }.
lesson-open-player = Abrir el simulador
lesson-animation-alt = Una animación del juego
lesson-to-print = Para imprimir
lesson-worksheet = Hoja de actividades
lesson-worksheet-about = En blanco y negro, lista para fotocopiar.
lesson-key-about = Las mismas páginas, con las soluciones.
lesson-kit = Recortable
lesson-kit-about = Tablero y { pieces } a tamaño real.
lesson-notes-about = Qué hacer y qué preguntar en cada paso, y qué respuestas esperar.
lesson-to-show = Más material para proyectar
lesson-cut-short = Solo se muestra el principio: { $shown } de { counted-moves }.
lesson-start-alt = El inicio
lesson-player = Simulador
lesson-player-about = Pause, avance y retroceda, o deje que juegue un alumno. Funciona sin conexión.
lesson-pupils-player = Simulador para los alumnos
lesson-pupils-player-about = Envíe solo este archivo a la clase. No muestra la solución y oculta el mínimo de movimientos hasta que se resuelve el rompecabezas.
lesson-open-pupils-player = Abrir el simulador de los alumnos
lesson-first-move-alt = El primer movimiento
lesson-talk = La presentación
lesson-talk-alt = La primera diapositiva de la presentación
lesson-talk-about = Una diapositiva por idea, con las mismas indicaciones en sus notas. Todo el texto se puede editar.
lesson-slides = Diapositivas
lesson-slides-about = Un movimiento por clic.
lesson-powerpoint-cut-short = El archivo de PowerPoint llega hasta el movimiento { $count }.
lesson-slides-with-code = Con el código
lesson-middle-alt = La mitad de la partida
lesson-animation = Animación
lesson-animation-about = Para insertar en cualquier diapositiva o página.
lesson-end-alt = El último fotograma
lesson-frames = Fotogramas
lesson-frames-about = { $count } { $count ->
    [one] imagen
   *[other] imágenes
}, una por posición.
lesson-frames-folder = Ver todos
frames-title = { $title }: fotogramas
frames-about = Cada uno es un archivo SVG de la carpeta «frames», listo para insertar en un documento.
frames-back = Volver a la lección
lesson-diagrams = Diagramas
lesson-first-plan = 1. Lea la guía
lesson-first-print = 2. Imprima
lesson-first-show = 3. Proyecte la presentación
lesson-sheets-about = Una hoja y un tique de salida por alumno, y un recortable por pareja.
lesson-at-a-glance = Los { $minutes } minutos, de un vistazo
lesson-second-talk = La presentación de la segunda sesión
lesson-film = Película
lesson-ticket = Tique de salida
lesson-ticket-about = Dos preguntas para los tres últimos minutos.
lesson-tier-about = { $tier ->
    [support] Lleva resueltos los primeros pasos e incluye una página de { pieces } para recortar. Tiene un punto en el pie de página.
    [extension] Lleva casos más difíciles y un problema abierto. Tiene tres puntos en el pie de página.
   *[core] Es para la mayor parte de la clase. Tiene dos puntos en el pie de página.
}

## La guía didáctica

notes-title = { $title }: guía didáctica
notes-heading = Guía didáctica
notes-before = Antes de la clase
notes-preparation =
    Imprima una hoja de actividades y un tique de salida por alumno. Imprima un recortable por pareja y recórtelo de antemano, lo que lleva unos 20 minutos para toda una clase. { $game ->
       *[towers] En su lugar sirven monedas de distintos tamaños.
        [trilogic] La cartulina dura más que el papel.
        [patience] Un palo de una baraja francesa es aún mejor.
    }
notes-calculators = Los alumnos necesitarán calculadora.
notes-films = Las películas de la presentación se reproducen solas al proyectarla; en el PDF aparece la última imagen de cada una.
notes-objective = Objetivo
notes-known = Conocimientos previos
notes-over-two = Para ello hacen falta también los pasos de la segunda sesión.
notes-hand-out = Reparta las hojas en este paso.
notes-pupils-do = Los alumnos responden a { $count ->
    [one] la
   *[other] las
} { notes-questions }.
notes-tiers =
    Las tres hojas tienen las mismas preguntas con los mismos números, así que toda la clase puede trabajar a la vez. Se
    distinguen por los puntos del pie de página: uno en la de refuerzo, dos en la general y tres en la de ampliación.
notes-first-lesson = La sesión: { $minutes } minutos
notes-second-lesson = Una segunda sesión: al menos { $minutes } minutos
notes-second-about = Estos pasos no cabían en la primera sesión. Sus diapositivas están en la segunda presentación.
notes-second-long =
    Ocupan más de una sesión de { $minutes } minutos, así que puede parar tras cualquier paso y continuar desde ahí el
    próximo día.
notes-span = { $from }–{ $to } min
notes-slides = { $count ->
    [one] diapositiva { $first }
   *[other] diapositivas { $first }–{ $last }
}
notes-questions = { $count ->
    [one] pregunta { $numbers }
   *[other] preguntas { $numbers }
}
notes-ask = <b>Pregunte:</b> { $ask } <b>Respuesta esperada:</b> { $expect }
notes-if-stuck = <b>Si se bloquean en la pregunta { $number }:</b> { $hint }
notes-ticket = Respuestas del tique de salida
notes-timing = Tiempos y pistas
notes-minutes = Minutos
notes-activity = Actividad
notes-stuck = Si se bloquean
notes-introduce = Presentar el juego
notes-introduce-hint = Proyecte la presentación hasta «{ talk-try-title }». Deje que un alumno use el modo «{ player-try }» del simulador, que explica cada movimiento prohibido.
notes-sum-up = Puesta en común
notes-sum-up-hint = Proyecte el resto de la presentación, desde la idea clave.
notes-mathematics = Las matemáticas
notes-recursion =
    Para mover una { tower } de \(n\) { pieces }, se apartan { es-los } \(n - 1\) { pieces } { es-menores }, se mueve
    { es-el-disco-mayor } y se vuelven a poner con { es-pronombre } { es-los } \(n - 1\) { pieces }. No hay forma más
    corta, así que, con tres { pegs }, cada { piece } que se añade duplica los movimientos y suma uno: 1, 3, 7, 15, …,
    \(2^n - 1\).
notes-doubling =
    Para mover una { tower } entera, se apartan { es-los-discos-menores }, se mueve { es-el-disco-mayor } y se vuelven a
    poner con { es-pronombre } { es-los-discos-menores }. Es dos veces el juego pequeño y un movimiento más. Por eso, con
    tres { pegs }, los mínimos de movimientos son 1, 3, 7, 15, 31: el doble más uno.
notes-deal =
    Se gana colocando las cartas de mayor a menor. Primero se vacía una columna para el 10. Después, para cada carta más
    baja, se llevan a la columna auxiliar las cartas que le estorban o que ocupan su sitio, y se mueve esa carta. Ninguna
    fórmula da el mínimo de movimientos de un reparto; los nuestros se han hallado con una búsqueda por ordenador.
notes-scrambled =
    El problema de esta lección no va de una { tower } entera a otra, así que esas cantidades no valen para él. Empiece por
    { es-el-disco-mayor } que no esté en su sitio: antes hay que apartar { es-todos } { es-los-discos-menores }.
notes-tidy-first =
    <b>«Se empieza por lo que ya se pueda ordenar».</b> { CAPITAL(es-los-discos-menores) } tendrán que moverse otra vez.
    Pregunte primero qué necesita { es-el-disco-mayor }.
notes-other-puzzle =
    Ese es el juego clásico, el de casi todos los ejercicios. El problema de esta lección tiene
    { $pegs } { pegs } y da otras cantidades.
notes-shortest = El problema de esta lección se resuelve en { counted-moves }{ $proved ->
    [false] {" "}con el mejor método conocido, que no se ha demostrado que sea óptimo
   *[true] {""}
}.
notes-misconceptions = Errores frecuentes
notes-first-move =
    <b>«El primer movimiento siempre va a la meta».</b> Con una { tower } entera, es así si el número de { pieces } es impar. Si es
    par, va a la { peg } auxiliar.
notes-next-size = <b>«{ CAPITAL(es-un-disco) } solo puede ir { $game ->
    [patience] debajo de la inmediatamente superior
   *[other] sobre { es-el } del tamaño siguiente
}».</b> Sirve cualquier otr{ es-o } { $game ->
    [patience] más alta
   *[other] mayor
}.
notes-twice =
    <b>«El doble de { pieces }, el doble de movimientos».</b> Una { tower } de tres { pieces } necesita 7 movimientos, pero
    una de seis necesita 63.
notes-table-is-proof =
    <b>«Encaja con la tabla, luego está demostrado».</b> La razón está en lo que tiene que ocurrir antes de que pueda
    moverse { es-el-disco-mayor }.
notes-fixed-roles = <b>«Origen, destino y auxiliar son lugares fijos».</b> Son papeles, y cambian en cada llamada.
notes-upper-bound =
    <b>«La recursión demuestra que es el mínimo».</b> Solo da una cota superior. La cota inferior necesita
    su propio argumento.
notes-lost-deals =
    <b>«Con algunos repartos no se puede ganar».</b> Se puede con todos, pero uno al azar suele exigir bastante más de 100 movimientos.
    Use un reparto de la hoja.

## El plan de una lección. Cada paso tiene un título, qué hacer, una pregunta y la respuesta esperada. Disponen de las variables de la presentación.

plan-objective = { $level ->
    [primary] Los alumnos juegan respetando las reglas, recogen sus récords y usan tres pasos para predecir los movimientos de una { tower } más grande.
    [programming] Los alumnos identifican el caso base y el caso recursivo, escriben la función recursiva y siguen su pila de llamadas.
    [sequences] Los alumnos plantean una recurrencia, la resuelven con una progresión geométrica, demuestran la fórmula por inducción y hacen lo mismo con una regla nueva.
    [university] Los estudiantes demuestran que la solución recursiva es la más corta, obtienen una posición a partir de las cifras binarias de un movimiento y deducen la recurrencia de una variante.
    [club] { $game ->
       *[towers] Los alumnos resuelven el juego sin recursividad y relacionan sus movimientos con los números binarios y con el triángulo de Sierpiński.
        [trilogic] Los alumnos calculan cuántos movimientos se le permiten al Doctor y averiguan dónde está cada pieza tras cualquier movimiento.
        [patience] Los alumnos ganan partidas con una estrategia y explican por qué se puede ganar con cualquier reparto.
    }
   *[secondary] Los alumnos hacen una conjetura a partir de sus propios resultados, la ponen a prueba, la explican y hallan una fórmula para el mínimo de movimientos.
}

plan-known = { $level ->
    [primary] Saben sumar números de dos cifras, calcular su doble y completar una tabla. No hace falta que conozcan el juego.
    [programming] Saben escribir una función con parámetros y una instrucción condicional. No hace falta que hayan visto la recursividad.
    [sequences]
        Conocen las progresiones geométricas y las propiedades de las potencias, y han visto alguna demostración por inducción. Si la inducción es nueva
        para ellos, trabaje antes su diapositiva con toda la clase. Las dos últimas preguntas requieren logaritmos y números binarios.
    [university] Conocen la demostración por inducción, las sumas geométricas y los números binarios.
    [club] { $game ->
       *[towers] Saben calcular el doble y la mitad, y escribir en binario un número pequeño. No hace falta que conozcan el juego.
        [trilogic] Saben calcular el doble, dividir y redondear. No hace falta que conozcan el juego.
        [patience] No necesitan más matemáticas que saber seguir un razonamiento.
    }
   *[secondary] Saben continuar una sucesión, escribir potencias de 2 y sustituir un número en una fórmula.
}

plan-tale = Contar la historia
plan-tale-do = Reúna a la clase en torno a la pantalla, con un{ es-o }s { pieces } de verdad en las manos. { $game ->
   *[towers]
        Diga: «En un templo muy lejano había tres varillas muy altas. En la primera había una torre de { disc }s de oro. Los monjes tenían que llevarla a la
        última varilla. Pero los { disc }s pesaban tanto que solo podían levantarlos de uno en uno, y eran tan finos que uno grande aplastaría a uno pequeño».
    [trilogic]
        Diga: «El Doctor viaja por el tiempo. Un día aterriza en el mundo del Juguetero, al que le encanta jugar y no le gusta nada perder. “Lleva mi
        pirámide a otra esquina, pieza a pieza”, le dice. “Si haces un solo movimiento de más, serás mi juguete para siempre”».
    [patience]
        Diga: «Hace más de cien años, cuando aún no había televisión, la gente jugaba a este juego en las tardes de lluvia. Las cartas empiezan
        revueltas. Ganáis si conseguís ponerlas todas en una columna, con la carta más alta arriba. A eso lo llamamos escalera».
}
plan-tale-ask = ¿Cómo podríamos hacerlo?
plan-tale-expect = Alguien querrá levantar { es-todos } { es-los-discos } a la vez. Eso da pie a las reglas.

plan-first-rules = Aprender las reglas
plan-first-rules-do =
    Muestre un movimiento permitido y otro que no lo esté. Pida a la clase que vote con el pulgar cada uno de los tres
    dibujos. Después, dé un recortable a cada pareja.
plan-first-rules-ask = ¿Por qué no está permitido el movimiento del dibujo 2?
plan-first-rules-expect =
    { CAPITAL(es-el-disco-mayor) } quedaría { es-sobre } { es-un-disco } { es-mas-pequeno }. Los otros dos movimientos
    están permitidos.

plan-first-play = Jugar por parejas
plan-first-play-do = { $game ->
    [patience] Este es un juego nuevo: las cartas empiezan en orden y hay que llevarlas todas a otra columna.
   *[other] Deje que jueguen antes de escribir nada.
} Las parejas juegan con dos { pieces } y luego con tres. Un alumno mueve y el otro cuenta. A los cinco minutos, pida a las parejas que lo hayan conseguido con tres { pieces } que prueben con cuatro.
plan-first-play-ask = ¿Podéis hacerlo otra vez con menos movimientos?
plan-first-play-expect =
    Con dos { pieces } hacen falta 3 movimientos; con tres, 7, y con cuatro, 15. No lo diga: deje que intenten batir los
    récords de los demás.

plan-our-results = Recoger los resultados de la clase
plan-our-results-do =
    Copie la tabla en la pizarra y anote el récord de cada { tower }. La pareja que diga tener un récord se lo enseña a la
    clase. Si nadie ha conseguido mover cuatro { pieces } en 15 movimientos, anote el mejor resultado hasta el momento y
    retómelo más tarde.
plan-our-results-ask = ¿Qué observáis en los números 1, 3, 7 y 15?
plan-our-results-expect = Todos son impares. Las diferencias son 2, 4 y 8. Cada récord es el doble del anterior, más uno.

plan-secret = Descubrir el secreto
plan-secret-do =
    Muestre los tres pasos con cuatro { pieces }, sujetando junt{ es-o }s { es-los } tres { pieces } { es-menores }.
    Explique que levantarl{ es-o }s a la vez es solo de mentira: representa el juego con tres { pieces }. Los alumnos
    calculan los movimientos de cada paso. Después, proyecte la segunda diapositiva para comprobarlo.
plan-secret-ask = ¿Qué le estorba { es-al } { piece } { largest }? ¿Adónde pueden ir es{ es-o }s { pieces }?
plan-secret-expect =
    Le estorban { es-los } tres { pieces } { es-menores }, y { es-todos } tienen que ir a { $b }. Por eso, con cuatro
    { pieces } hacen falta 7 + 1 + 7 = 15 movimientos.

plan-best-way = Anotar el mejor camino
plan-best-way-do =
    Al proyectar, cada clic hace un movimiento con tres { pieces }. Deje que la clase diga cada movimiento antes de hacer
    clic. Después, los alumnos juegan por su cuenta y anotan lo que hacen.
plan-best-way-ask = ¿Qué { piece } se mueve más veces?
plan-best-way-expect = { CAPITAL(es-el-disco-menor) }. Hace uno de cada dos movimientos.

plan-referee = Hacer de árbitro
plan-referee-do =
    Los alumnos juzgan los dibujos por su cuenta y luego comparan sus respuestas con un compañero, con ayuda del
    recortable.
plan-referee-ask = ¿Cómo sabéis que este movimiento no está permitido?
plan-referee-expect =
    Deben nombrar { es-los } dos { pieces }: { es-el } que se mueve y { es-el } { es-mas-pequeno } con { es-el } que se
    encontraría.

plan-first-move = Elegir el primer movimiento
plan-first-move-do =
    Proyecte el truco. Después, las parejas vuelven a probar con cuatro { pieces } e intentan hacerlo en 15 movimientos.
plan-first-move-ask = Con cinco { pieces }, ¿adónde va el primer movimiento?
plan-first-move-expect = Va a { $c }, porque cinco es impar.

plan-doubling = Ver cómo se duplican los movimientos
plan-doubling-do = Proyecte las barras. Después, continúe la serie con toda la clase, hasta donde puedan llegar.
plan-doubling-ask = Con cinco { pieces } hacen falta 31 movimientos. ¿Cuántos hacen falta con seis?
plan-doubling-expect = Hacen falta 31 + 1 + 31 = 63 movimientos.

plan-story = Presentar el juego
plan-story-do = Dé un recortable a cada pareja y cuente la historia.
plan-story-ask = { $game ->
   *[towers] ¿Cuántos movimientos creéis que hacen falta con ocho { disc }s?
    [trilogic] ¿Cuántos movimientos creéis que hacen falta con diez piezas?
    [patience] ¿Se puede ganar con cualquier reparto?
}
plan-story-expect = { $game ->
   *[towers] Casi todas las estimaciones se quedan muy cortas. Anote algunas en la pizarra. La respuesta, { $eight }, está en las notas de la última diapositiva.
    [trilogic] Casi todas las estimaciones se quedan muy cortas. Anote algunas en la pizarra y no dé la respuesta: la calculará la clase.
    [patience] Haga una votación y deje la respuesta para el final. Se puede ganar con cualquier reparto.
}

plan-rules = Acordar las reglas
plan-rules-do = Muestre los dos movimientos con un recortable.
plan-rules-ask = ¿Por qué no está permitido el segundo movimiento?
plan-rules-expect = { CAPITAL(es-el-disco) } quedaría { es-sobre } otr{ es-o } { piece } { es-mas-pequeno }.

plan-play = Jugar por parejas
plan-play-do = { $game ->
    [patience] Este es un juego nuevo: las cartas empiezan en orden y hay que llevarlas todas a otra columna. En cada pareja,
   *[other] En cada pareja,
} uno mueve y el otro cuenta. Anote los récords en la pizarra. { $level ->
    [secondary] Las parejas juegan con un{ es-o }, dos y tres { pieces }. No deje que prueben todavía con cuatro.
   *[other] Las parejas que terminen prueban con cuatro { pieces }.
}
plan-play-ask = ¿Se puede hacer con menos movimientos? ¿Cómo lo sabéis?
plan-play-expect =
    Con dos { pieces } hacen falta 3 movimientos; con tres, 7, y con cuatro, 15. Pocos sabrán decir aún por qué no se puede
    con menos.

plan-conjecture = Hacer una conjetura
plan-conjecture-do =
    Los alumnos escriben sus resultados y una regla antes de que nadie diga ninguna en voz alta. Después, recoja las
    predicciones.
plan-conjecture-ask = ¿Qué predice vuestra regla para cuatro { pieces }?
plan-conjecture-expect = Muchos dirán 13, porque las diferencias hasta ahora son 2 y 4. Algunos dirán 15. No zanje la cuestión.

plan-test = Ponerla a prueba
plan-test-do =
    Proyecte las dos reglas rivales. Las parejas juegan con cuatro { pieces } y corrigen sus reglas. No pase a la
    diapositiva siguiente hasta que lo hayan hecho.
plan-test-ask = Nadie lo ha conseguido en 13 movimientos. ¿Demuestra eso que es imposible?
plan-test-expect = No. Puede que nadie haya dado con la manera. Necesitamos una razón, y ese es el paso siguiente.

plan-key-idea = Descubrir la idea clave
plan-key-idea-do =
    Las parejas responden a la primera diapositiva con su recortable y cuentan los movimientos que hay antes y después de
    mover { es-el-disco-mayor }. Después, proyecte los dibujos y la película para comprobarlo.
plan-key-idea-ask = ¿Dónde tienen que estar { es-los-demas-discos } cuando { es-el-disco-mayor } pasa de { $a } a { $c }?
plan-key-idea-expect =
    Tienen que estar { es-todos } en { $b }. Así que el juego pequeño se resuelve dos veces, con un movimiento en medio: 7
    + 1 + 7 = 15.

plan-formula = Buscar una fórmula
plan-formula-do =
    Los alumnos suman uno a cada número de movimientos y buscan una fórmula. No proyecte la segunda diapositiva ni la
    película hasta que casi todos tengan una.
plan-formula-ask = ¿Cómo podríamos hallar los movimientos para 20 { pieces } sin hacer una tabla?
plan-formula-expect =
    Al sumar uno a cada número sale una potencia de 2, así que con \(n\) { pieces } hacen falta \(2^n - 1\) movimientos. Un
    error frecuente es \(n^2 - 1\): pida que lo comprueben con tres { pieces }.

plan-three = Anotar el mejor camino
plan-three-do =
    Al proyectar, cada clic hace un movimiento. Deje que la clase diga cada movimiento antes de hacer clic. Después, los
    alumnos escriben una solución.
plan-three-ask = ¿Qué { piece } se mueve más veces y adónde va?
plan-three-expect = { CAPITAL(es-el-disco-menor) } hace uno de cada dos movimientos y gira siempre en el mismo sentido.

plan-growth = Ver lo rápido que crece
plan-growth-do = Ponga la película y después proyecte la gráfica.
plan-growth-ask =
    Si el punto de seis { pieces } estuviera a un metro de altura, ¿a qué altura estaría el punto de diez { pieces }?
plan-growth-expect = Estaría a unos { $metres } metros, porque son { $ten } movimientos en lugar de 63.

plan-legend = El fin del mundo
plan-legend-do =
    Cuente la leyenda de los 64 { disc }s de oro y haga una votación. Deje que la clase intente calcular el tiempo antes de
    dar la respuesta.
plan-legend-ask = ¿Tardarán una semana, un año, toda una vida o más?
plan-legend-expect = Pocos elegirán «más». Se tardan unos 585 000 millones de años.

plan-puzzles = Más problemas
plan-puzzles-do = Las parejas montan cada posición con el recortable.
plan-puzzles-ask = ¿En qué { piece } hay que pensar primero?
plan-puzzles-expect = Hay que pensar primero en { es-el-disco-mayor } que aún no esté en su sitio.

plan-cases = Poner nombre a los dos casos
plan-cases-do =
    Escriba «caso base» y «caso recursivo» en la pizarra y no lo borre. Escenifíquelo: un alumno mueve solo
    { es-el-disco-mayor } y le pide que mueva el resto a un compañero, que hace lo mismo.
plan-cases-ask = ¿Quién no necesita pedir ayuda a nadie?
plan-cases-expect =
    El alumno que tiene { es-un } sol{ es-o } { piece }. Ese es el caso base, y sin él nunca se dejaría de pedir ayuda.

plan-order = Ordenar las líneas
plan-order-do = Las parejas ordenan las líneas. No proyecte todavía el código.
plan-order-ask = ¿Qué línea es el paso 1 y cómo se distingue del paso 3?
plan-order-expect = En el paso 1, { es-los-discos-menores } van a la { peg } auxiliar, y en el paso 3 salen de ella.

plan-write = Escribir la función
plan-write-do =
    Los alumnos trabajan primero en la hoja o en el ordenador. Proyecte después esta diapositiva para que comprueben su
    trabajo. La función de la hoja de ampliación está en su solucionario. En las preguntas siguientes, todos usan la
    función de la diapositiva.
plan-write-ask = ¿Qué pasaría si no se comprobara el caso base?
plan-write-expect = La función seguiría llamándose a sí misma, con valores de n por debajo de cero, hasta llenar la pila.

plan-stack = Seguir la pila
plan-stack-do =
    Escriba cada llamada en una nota adhesiva. Póngala en un montón cuando la llamada empiece y quítela cuando termine. Ese
    montón es la pila de llamadas. Después, los alumnos siguen una pila por su cuenta.
plan-stack-ask = Tras el movimiento 1, ¿qué llamada sale de la pila? ¿Qué ocurre después?
plan-stack-expect =
    Termina la llamada para { es-un-disco }. La llamada para dos { pieces } continúa desde donde estaba esperando e imprime
    el movimiento 2.

plan-tree = Dibujar el árbol de llamadas
plan-tree-do = Ponga la película y proyecte el árbol terminado. Después, los alumnos completan un árbol por su cuenta.
plan-tree-ask = ¿Cuántas llamadas se hacen con diez { pieces }? ¿Cuántas hay en la pila a la vez?
plan-tree-expect = Se hacen { $ten } llamadas, pero nunca hay más de diez a la vez.

plan-debug = Encontrar el error
plan-debug-do = Los alumnos comparan la salida errónea con la correcta, movimiento a movimiento.
plan-debug-ask = ¿Es correcto el primer movimiento? ¿Qué os dice eso?
plan-debug-expect =
    Si el primer movimiento está mal, también lo está la primera llamada recursiva. Si los dos primeros movimientos están
    bien, el fallo está en la segunda llamada.

plan-recurrence = Plantear la recurrencia
plan-recurrence-do = Construya la recurrencia en la pizarra a partir de los tres pasos y después proyecte la diapositiva.
plan-recurrence-ask = ¿Por qué necesitamos la primera línea además de la segunda?
plan-recurrence-expect = Sin un primer término no hay por dónde empezar. Con otro primer término saldría otra sucesión.

plan-bound = Demostrar la cota inferior
plan-bound-do =
    Los estudiantes intentan primero el razonamiento por su cuenta y desarrollan la recurrencia. Proyecte la diapositiva
    después.
plan-bound-ask = Tenemos un método con este número de movimientos. ¿Hemos demostrado que no hay ningún método mejor?
plan-bound-expect =
    No. Para eso hace falta razonar sobre todas las soluciones, incluidas las que mueven dos veces { es-el-disco-mayor }.

plan-geometric = Resolver la recurrencia
plan-geometric-do = Los alumnos suman 1 a cada término y resuelven la pregunta. Después, proyecte la diapositiva para comprobarlo.
plan-geometric-ask = ¿Qué sale si sumáis 1 a cada uno de los números 1, 3, 7 y 15?
plan-geometric-expect = Sale 2, 4, 8 y 16, que es una progresión geométrica de razón 2.

plan-induction = Demostrar la fórmula por inducción
plan-induction-do =
    Acuerde con la clase qué hay que demostrar y deje que escriban la demostración. Después, proyecte la diapositiva para
    comprobarla.
plan-induction-ask = ¿Dónde se usa la recurrencia y dónde se usa la hipótesis de inducción?
plan-induction-expect = La recurrencia da la primera línea del paso inductivo, y la hipótesis da la segunda.

plan-threshold = Superar un umbral
plan-threshold-do = Los alumnos necesitan calculadora. Pídales que estimen antes la respuesta.
plan-threshold-ask = ¿Cuánt{ es-o }s { pieces } hay que añadir para que los movimientos se multipliquen aproximadamente por mil?
plan-threshold-expect = Hay que añadir diez, porque \(2^10 = 1024\).

plan-binary = Aprender el método binario
plan-binary-do =
    Ponga la película. Resuelva el ejemplo cifra a cifra, con la posición montada en un recortable para poder comprobar
    cada { piece }. No proponga la pregunta hasta entonces.
plan-binary-ask = Con cuatro { pieces }, ¿por qué nos dice la primera cifra dónde está { es-el-disco-mayor }?
plan-binary-expect =
    { CAPITAL(es-ese) } { piece } se mueve una sola vez, en el movimiento 8. La primera de las cuatro cifras binarias pasa
    a ser 1 justo en ese número.

plan-neighbours = Cambiar la regla
plan-neighbours-do =
    Las parejas prueban la regla nueva con dos { pieces } y luego completan las etapas en la hoja. Proyecte después la
    segunda diapositiva.
plan-neighbours-ask = ¿Cuántas veces tiene que cruzar ahora el tablero la { tower } pequeña?
plan-neighbours-expect =
    Lo cruza tres veces, porque { es-el-disco-mayor } necesita dos movimientos. Con dos { pieces } hacen falta 8
    movimientos.

plan-one-way = Girar en un solo sentido
plan-one-way-do =
    Deduzca con la clase la recurrencia para un paso, a partir de la segunda diapositiva. Después, los estudiantes
    resuelven en la hoja el caso de dos pasos, antes de que proyecte la tercera diapositiva.
plan-one-way-ask = ¿Por qué no basta con una sola sucesión?
plan-one-way-expect =
    Para que una { tower } avance un paso, la { tower } pequeña tiene que avanzar dos pasos. Así que cada sucesión necesita
    a la otra.

plan-four-pegs = Añadir una { peg }
plan-four-pegs-do =
    Obtenga la recurrencia a partir de los dibujos. Si se apartan \(k\) { pieces }, los movimientos son
    \(2T_(k,4) + 2^(n-k) - 1\), y se elige el mejor \(k\). Haga la tabla con la clase: para 3, 4, 5 y 6 { pieces }, tome
    \(k\) igual a 1, 2, 3 y 3.
plan-four-pegs-ask = ¿Sigue valiendo el razonamiento de la cota inferior?
plan-four-pegs-expect =
    No. Cuando se mueve { es-el-disco-mayor }, { es-los-demas-discos } pueden estar en dos montones. Los números de
    movimientos son 1, 3, 5, 9, 13 y 17.

plan-graph = Hacer un mapa de todas las posiciones
plan-graph-do = Ponga la película. Después, busque con la clase el inicio y la meta en el grafo.
plan-graph-ask = ¿Por qué hay tres copias del grafo pequeño?
plan-graph-expect =
    { CAPITAL(es-el-disco-mayor) } puede estar en tres lugares y, en cada uno, { es-los-demas-discos } se mueven como si no
    estuviera.

plan-iterative = Jugar sin pensar
plan-iterative-do =
    Las parejas montan la posición y siguen jugando según la regla. Después, hacen lo mismo desde la posición de la hoja.
plan-iterative-ask = ¿Cuál es el movimiento 6?
plan-iterative-expect =
    { CAPITAL(es-el) } segund{ es-o } { piece } { es-mas-pequeno } va de { $c } a { $b }. No hay otro movimiento permitido
    si no se puede tocar { es-el-disco-menor }.

plan-gray-code = Contar en binario
plan-gray-code-do =
    Cuente con la clase de 0 a 7 en binario. Después, las parejas juegan con tres { pieces } y completan la tabla. Su
    última fila es un código Gray, en el que solo cambia una cifra en cada paso.
plan-gray-code-ask = ¿Qué { piece } hace todos los movimientos cuyo número binario acaba en 1?
plan-gray-code-expect = { CAPITAL(es-el-disco-menor) }. El lugar del último 1 indica siempre qué { piece } se mueve.

plan-doctor = Calcular los movimientos del Doctor
plan-doctor-do = La clase ya ha obtenido 7 y 15. { $level ->
    [primary] Los alumnos continúan la tabla hasta donde puedan. Termínela con ellos en la pizarra y no proyecte la segunda diapositiva hasta entonces.
   *[other] Los alumnos continúan solos la tabla hasta diez piezas. No proyecte la segunda diapositiva hasta que tengan una respuesta.
}
plan-doctor-ask = ¿Cuántos movimientos permite el Juguetero?
plan-doctor-expect = Permite { $ten }. Quien responda 960 se ha olvidado de sumar uno.

plan-counter = Ver jugar al Doctor
plan-counter-do = Ponga la película.
plan-counter-ask = ¿En qué movimiento se mueve la pieza mayor?
plan-counter-expect = Se mueve en el movimiento 512, justo a la mitad.

plan-circling = Seguir cada pieza
plan-circling-do = En cada pareja, uno mueve cuatro piezas y el otro anota adónde llega cada pieza.
plan-circling-ask = ¿Hay alguna pieza que cambie de sentido?
plan-circling-expect = No. Cada pieza gira siempre en un sentido, y la pieza del tamaño siguiente gira en el sentido contrario.

plan-timetable = Localizar todas las piezas
plan-timetable-do =
    Lea el horario con la clase y resuelva el ejemplo de la diapositiva. Después, los alumnos completan sus tablas.
plan-timetable-ask = La pieza 3 se mueve por primera vez en el movimiento 4. ¿Cuándo vuelve a moverse?
plan-timetable-expect = Se mueve en el movimiento 12 y después en el movimiento 20.

plan-easy-deal = Ganar con un reparto fácil
plan-easy-deal-do =
    Cada pareja coloca estas cuatro cartas e intenta formar una escalera. Después, proyecte la solución clic a clic. Las
    parejas que terminen prueban con el reparto de la hoja.
plan-easy-deal-ask = ¿Qué carta tiene que encabezar la escalera? ¿Qué le estorba a la carta siguiente?
plan-easy-deal-expect =
    El 5 ya encabeza una columna. Hay que apartar el 2 para que el 4 pueda ir debajo del 5. Hacen falta 5 movimientos.

plan-strategy = Buscar una estrategia
plan-strategy-do =
    Comente la posición de la diapositiva. Después, los alumnos aplican la estrategia a la posición de la hoja y la
    escriben con sus palabras.
plan-strategy-ask = ¿Qué carta hay que añadir ahora a la escalera y qué cartas le estorban?
plan-strategy-expect = Le toca al 9. Debajo de él están el 6, el 5 y el 3.

plan-book = Jugar el reparto del libro
plan-book-do =
    Cada pareja coloca las nueve cartas e intenta poner en su sitio el 10, el 9 y el 8. Proyecte la segunda diapositiva al
    final.
plan-book-ask = ¿Qué carta hay que colocar primero y qué necesita?
plan-book-expect = Primero va el 10, que necesita una columna vacía. La partida completa lleva { $count } movimientos.

plan-book-end = Terminar el reparto del libro
plan-book-end-do = Las parejas colocan las cartas como en la hoja y juegan hasta el final.
plan-book-end-ask = ¿Qué tiene de especial la última etapa?
plan-book-end-expect =
    El 6, el 5, el 4 y el 3 están en orden, y el 2 está libre. Hacen falta 31 movimientos, como en una torre de Hanói de
    cinco { disc }s.

plan-winnable = Explicar por qué siempre se puede ganar
plan-winnable-do = Ensaye el razonamiento con tres cartas sobre una mesa. Después, los alumnos lo escriben apartado por apartado.
plan-winnable-ask = Si siempre podéis ganar con dos cartas, ¿de qué os sirve eso con tres?
plan-winnable-expect =
    Las dos cartas más bajas se pueden reunir donde se quiera. Así queda libre la carta más alta, y después pueden ir
    debajo de ella.

plan-challenge = Intentar el reto
plan-challenge-do = Las parejas montan esta posición y buscan el camino más corto.
plan-challenge-ask = ¿Qué tiene que ocurrir antes de que pueda moverse { es-el-disco-mayor }?
plan-challenge-expect =
    Antes hay que mover { es-todos } { es-los-discos } que le estorban. El mínimo de movimientos está en las notas de la
    diapositiva.

plan-investigate = Investigar un problema abierto
plan-investigate-do =
    El problema de la diapositiva es la última pregunta de la hoja de ampliación, pero lo trabaja toda la clase, en grupos.
    El solucionario de esa hoja indica lo que pueden descubrir.
plan-investigate-ask = ¿Cuál es el caso más pequeño que podríais probar?
plan-investigate-expect =
    Se espera una tabla de resultados, una conjetura y su comprobación. No hace falta una respuesta completa.

plan-sum-up = Puesta en común
plan-sum-up-do = Haga la pregunta siguiente antes de proyectar la diapositiva.
plan-sum-up-ask = ¿Qué le contaríais a un compañero que hoy no ha venido a clase?
plan-sum-up-expect = Deben aparecer las ideas de la diapositiva, dichas con sus propias palabras.

plan-every-deal = Terminar con el resultado
plan-every-deal-do = Haga una votación y después proyecte la diapositiva.
plan-every-deal-ask = Por muy revueltas que estén las cartas al principio, ¿podemos ordenarlas siempre?
plan-every-deal-expect = Sí, siempre. Solo cambia el número de movimientos.

plan-ticket = Tique de salida
plan-ticket-do = Cada alumno responde individualmente a las dos preguntas y entrega el tique al salir.

plan-recap = Repasar
plan-recap-do = Devuelva los recortables y las hojas. Deje que una pareja enseñe el juego a la clase.
plan-recap-ask = ¿Qué descubrimos el último día?
plan-recap-expect = Deben aparecer las ideas de la segunda diapositiva.

## Lo que se ha descubierto en una lección, para su última diapositiva, y las preguntas de su tique de salida.

found-first-rules = Movemos { es-un } sol{ es-o } { piece } cada vez.
found-our-results = Una { tower } de tres { pieces } se mueve en 7 movimientos, y una de cuatro, en 15.
found-secret = Mueve la { tower } pequeña, luego { es-el-disco-mayor } y otra vez la { tower } pequeña.
found-play = Una { tower } de tres { pieces } se puede mover en 7 movimientos.
found-conjecture = Varias reglas encajan con 1, 3 y 7, así que hay que ponerlas a prueba.
found-test = La regla «el doble más uno» ha superado la prueba.
found-key-idea = Para mover una { tower }, movemos dos veces la { tower } pequeña y una vez { es-el-disco-mayor }.
found-formula = Una { tower } de \(n\) { pieces } necesita \(2^n - 1\) movimientos.
found-cases = Una función recursiva necesita un caso base y un caso recursivo.
found-stack = La pila guarda las llamadas que han empezado y aún no han terminado.
found-induction = Por inducción, una { tower } de \(n\) { pieces } necesita \(2^n - 1\) movimientos.
found-binary = Las cifras binarias del número de un movimiento dicen dónde está cada { piece }.
found-neighbours =
    Si todo movimiento empieza o acaba en { $b }, llevar una { tower } de { $a } a { $c } exige \(3^n - 1\) movimientos.
found-iterative = { CAPITAL(es-el-disco-menor) } hace uno de cada dos movimientos, siempre en el mismo sentido.
found-graph = Las posiciones forman una figura como el triángulo de Sierpiński.
found-doctor = Las diez piezas del Doctor necesitan { $ten } movimientos.
found-circling = Cada pieza gira por el tablero en un solo sentido.
found-easy-deal = Para ganar, piensa primero en la carta más alta.
found-strategy = Coloca primero la carta más alta. Reúne en la columna auxiliar las cartas que le estorban.

ticket-title = { $title }: tique de salida
ticket-heading = Antes de irte
ticket-may-it-go = { $game ->
    [patience] ¿Se puede poner el 6 debajo del 4? Explica por qué.
   *[other] ¿Se puede poner { es-el-disco } 3 sobre { es-el-disco } 2? Explica por qué.
}
ticket-may-it-go-answer = { $game ->
    [patience] No. Una carta solo puede ir debajo de una carta más alta.
   *[other] No. { CAPITAL(es-un-disco) } nunca puede ir sobre otr{ es-o } { piece } más pequeñ{ es-o }.
}
ticket-where-may-it-go = ¿Qué { piece } puede ir a cualquier { peg }, haya lo que haya en ella? Explica por qué.
ticket-where-may-it-go-answer =
    { CAPITAL(es-el-disco-menor) }, porque no hay { es-ningun } { piece } { es-mas-pequeno } que se lo impida.
ticket-fewest =
    ¿Cuántos movimientos hacen falta, como mínimo, para mover una { tower } de tres { pieces }? ¿Qué { piece } se mueve una
    sola vez?
ticket-fewest-answer = Hacen falta 7 movimientos. { CAPITAL(es-el-disco-mayor) } se mueve una sola vez.
ticket-conjecture = Escribe tu regla. ¿Qué predice para una { tower } de cinco { pieces }?
ticket-conjecture-answer =
    Se acepta cualquier regla que encaje con 1, 3 y 7. «El doble más uno» predice 31, y «sumar 2, 4, 6, 8» predice 21.
ticket-where =
    Estás llevando una { tower } de { $a } a { $c } y vas a mover { es-el-disco-mayor }. ¿Dónde están { es-todos }
    { es-los-demas-discos }? Explica por qué.
ticket-where-answer = Están { es-todos } en { $b }. En cualquier otro sitio le estorbarían.
ticket-next =
    Para mover una { tower } de seis { pieces } hacen falta 63 movimientos. ¿Cuántos movimientos hacen falta para una
    { tower } de siete { pieces }? Escribe la operación.
ticket-next-answer = Hacen falta 63 + 1 + 63 = 127 movimientos.
ticket-formula = Escribe la fórmula del mínimo de movimientos y aplícala a una { tower } de nueve { pieces }.
ticket-formula-answer = La fórmula es \(2^n - 1\), y \(2^9 - 1 = 511\).
ticket-base-case = ¿Cuál es el caso base de nuestra función? ¿Qué pasaría sin él?
ticket-base-case-answer =
    Es \(n = 1\), cuando la función imprime un movimiento y no hace ninguna llamada. (En la función de la hoja de
    ampliación es \(n = 0\)). Sin él, las llamadas seguirían hasta llenar la pila.
ticket-stack =
    La función está moviendo cinco { pieces } e imprime su primer movimiento. ¿Cuántas llamadas hay en la pila? Explica por
    qué.
ticket-stack-answer = Hay cinco: las llamadas para 5, 4, 3, 2 y 1 { pieces }. Ninguna ha terminado todavía.
ticket-recurrence =
    Para mover cierta { tower } hacen falta 8191 movimientos. ¿Cuántos movimientos hacen falta con { es-un-disco } más? ¿Y
    con { es-un-disco } menos?
ticket-recurrence-answer =
    Con { es-un-disco } más hacen falta 2 × 8191 + 1 = 16 383 movimientos, y con { es-un-disco } menos, (8191 − 1) ÷ 2 =
    4095.
ticket-geometric =
    Una sucesión cumple \(w_(n+1) = 3w_n + 4\). ¿Qué número puedes sumar a cada término para obtener una progresión
    geométrica?
ticket-geometric-answer = Hay que sumar 2, porque \(w_(n+1) + 2 = 3(w_n + 2)\).
ticket-induction = ¿Qué dos cosas hay que probar en una demostración por inducción?
ticket-induction-answer =
    Hay que probar que el enunciado se cumple en el primer caso y que, si se cumple para \(k\), también se cumple para
    \(k + 1\).
ticket-binary =
    En binario, 96 es 1100000. Contando desde { es-el-disco-menor }, ¿qué { piece } hace el movimiento 96? Explica por qué.
ticket-binary-answer = Lo hace { es-el } sext{ es-o } { piece }, porque el último 1 ocupa el sexto lugar desde la derecha.
ticket-neighbours =
    Si todo movimiento tiene que empezar o acabar en { $b }, hacen falta 80 movimientos para llevar cuatro { pieces } de
    { $a } a { $c }. ¿Cuántos movimientos hacen falta con cinco { pieces }? Escribe la operación.
ticket-neighbours-answer = Hacen falta 3 × 80 + 2 = 242 movimientos.
ticket-iterative = En la solución más corta, ¿qué { piece } hace el movimiento 99? Explica por qué.
ticket-iterative-answer = { CAPITAL(es-el-disco-menor) }, porque hace todos los movimientos impares.
ticket-graph = Con siete { pieces } hay 2187 posiciones. ¿Cuántas posiciones hay con ocho { pieces }? Explica por qué.
ticket-graph-answer = Hay 3 × 2187 = 6561 posiciones, porque { es-el-disco } nuev{ es-o } puede estar en tres lugares.
ticket-doctor =
    El Juguetero añade una pieza más, y ya son once. ¿Cuántos movimientos tiene que permitir ahora? Escribe la operación.
ticket-doctor-answer = Tiene que permitir 2 × { $ten } + 1 = 2047 movimientos.
ticket-circling =
    La pieza 5 gira en el sentido { $a } → { $b } → { $c } → { $a }. ¿En qué sentido gira la pieza 3? Explica por qué.
ticket-circling-answer = Gira en el mismo sentido. La pieza 4 gira al revés que las dos.
ticket-first-card = ¿Qué carta tienes que colocar primero para ganar una partida? ¿Dónde tiene que ir?
ticket-first-card-answer = Primero va la carta más alta, y tiene que encabezar una columna.
ticket-winnable = Un amigo te dice que con algunos repartos no se puede ganar. ¿Qué le respondes?
ticket-winnable-answer =
    Se puede ganar con cualquier reparto. Se reúnen las cartas más bajas donde no estorben, se coloca la carta más alta y
    se hace lo mismo con las demás cartas.

## La presentación. Cada punto empieza con una viñeta. $level es el nivel, $f nombra el número de movimientos, y $a, $b y $c son las varillas.
## $eight y $ten son los movimientos para ocho y para diez piezas.

talk-move = { $number }. { $game ->
    [patience] El { $piece }: { $from } → { $to }
   *[other] { $from } → { $to }
}
talk-picture = Dibujo { $number }
talk-step-time = Este paso dura { $count } { $count ->
    [one] minuto
   *[other] minutos
}.
talk-step-ask = Pregunte: { $ask } Respuesta esperada: { $expect }
talk-step-next = El paso siguiente no tiene diapositiva. { $directions }
talk-cover-notes =
    Cuando una diapositiva haga una pregunta, dé tiempo a la clase antes de avanzar. Cada pareja necesita { $game ->
        [patience] las cartas del 2 al 10 de un palo
       *[other] el recortable, o cuatro objetos de distinto tamaño que se puedan apilar
    }.
talk-film-notes = La película se reproduce sola al proyectar y luego vuelve a empezar. Deje que la vean una vez sin comentarla.

talk-film-key-idea-title = La idea clave, en movimiento

talk-film-recursion-title = Las llamadas, una a una

talk-film-doubling-title = Los movimientos se duplican

talk-film-growth-title = Se sale de la gráfica

talk-film-binary-title = Basta contar en binario

talk-film-graph-title = Un mapa de todas las posiciones

talk-film-counter-title = Juega el Doctor

talk-tale-title = { $game ->
   *[towers] La torre de oro
    [trilogic] El juego del Juguetero
    [patience] Cartas revueltas
}
talk-tale = { $game ->
   *[towers] • Hace mucho, unos monjes tenían una torre de { disc }s de oro. • Tenían que moverla. • ¿Puedes ayudarlos?
    [trilogic] • El Juguetero ha atrapado al Doctor. • Para escapar, el Doctor debe mover esta pirámide. • ¿Puedes ayudarlo?
    [patience] • Estas cartas están revueltas. • Queremos ordenarlas en una columna. • ¿Puedes hacerlo?
}

talk-first-rules-title = { $game ->
    [patience] Las cartas bajas van debajo de las altas
   *[other] Nunca un{ es-o } grande sobre un{ es-o } pequeñ{ es-o }
}
talk-first-rules = { $game ->
    [patience] Mueve una sola carta cada vez: la del final de una columna.
   *[other] Mueve { es-un } sol{ es-o } { piece } cada vez.
}

talk-quiz-title = ¿Pulgar arriba o pulgar abajo?
talk-quiz = ¿Qué movimientos están permitidos?
talk-quiz-notes = Haga una votación con cada dibujo. Antes de avanzar, pida a un alumno que explique por qué.

talk-quiz-answer-title = ¿Has acertado?
talk-quiz-answer = {""}
talk-quiz-answer-notes = El dibujo 1 muestra que { es-un-disco } puede ir { es-sobre } otr{ es-o } mucho { $game ->
    [patience] más alta
   *[other] más grande
}. No hace falta que sean consecutiv{ es-o }s.

talk-your-turn-title = Te toca
talk-your-turn = { $game ->
    [patience] • Este es un juego nuevo. Las cartas están en orden. • Llévalas todas a { $c }.
   *[other] • Lleva la { tower } a { $c }.
} • Cuenta los movimientos. • ¿Puedes hacerlo con menos?

talk-our-results-title = Nuestros récords
talk-our-results = ¿Qué observas?

talk-stuck-title = { CAPITAL(es-el-disco-mayor) } no puede salir
talk-stuck = • ¿Qué le estorba? • ¿Adónde pueden ir es{ es-o }s { pieces }?

talk-secret-title = El secreto tiene tres pasos
talk-secret = {""}
talk-secret-notes =
    Recite los pasos a coro con la clase: { tower } pequeña, { piece } { largest }, { tower } pequeña. Si el récord de la
    clase con cuatro { pieces } pasaba de 15, deje que una pareja lo intente otra vez ahora.

talk-best-way-title = Tres { pieces }, paso a paso
talk-best-way = {""}
talk-best-way-notes =
    Pare tras el movimiento 3 y pregunte a la clase qué ve. La { tower } pequeña se ha movido, y { es-el-disco-mayor } está
    libre.

talk-story-title = { $game ->
   *[towers] Un rompecabezas de 1883
    [trilogic] Una partida contra el Juguetero
    [patience] Un solitario de 1909
}
talk-story = { $game ->
   *[towers]
        • El matemático Édouard Lucas lo vendía como juguete, con ocho { disc }s.
        • Hay que llevar toda la torre a otra varilla.
        • Parece fácil. ¿Cuánto se tarda?
    [trilogic]
        • En una historia de Doctor Who de 1966, el Juguetero obliga al Doctor a jugar.
        • Hay que rehacer la pirámide en otra esquina.
        • Se cuentan los movimientos, y no puede sobrar ninguno.
    [patience]
        • Baraja las cartas del 2 al 10 de un palo y reparte tres filas de tres.
        • Ganas si formas una escalera: una columna en orden, con el 10 arriba.
        • ¿Es suerte o habilidad?
}
talk-story-notes = { $game ->
   *[towers] Lucas firmó el juego como «N. Claus de Siam», que es un anagrama de «Lucas d’Amiens».
    [trilogic] La historia es The Celestial Toymaker. El juego es el de las Torres de Hanói de Lucas, de 1883, con una pirámide cortada en capas en lugar de la torre.
    [patience] La imagen es el reparto que se resuelve en A New Book of Patience Games. Empezaremos con menos cartas.
}

talk-rules-title = Dos reglas
talk-rules = • { rule-one } • { rule-two }
talk-rules-notes =
    No hace falta que { es-los-discos } que se juntan sean consecutiv{ es-o }s, y una { peg } vacía admite cualquier
    { piece }.

talk-try-title = Inténtalo
talk-try = { $game ->
    [patience] • Este es un juego nuevo. Las cartas ya forman una escalera. • Lleva la escalera de { $a } a { $c }.
   *[other] • Lleva esta { tower } de { $a } a { $c }.
} • Cuenta los movimientos. • ¿Cuál es el mínimo que consigues?
talk-try-notes = Si una pareja se bloquea, puede empezar con dos { pieces }.

talk-two-title = Con dos { pieces }, 3 movimientos
talk-two = {""}
talk-two-notes =
    Pregunte por qué no bastan dos movimientos: { es-el-disco-menor } tiene que moverse una vez para apartarse y otra para
    volver.

talk-three-title = Con tres { pieces }, 7 movimientos
talk-three = Fíjate en cuándo se mueve { es-el-disco-mayor }.
talk-three-notes =
    Pare tras el movimiento 3. { CAPITAL(es-los) } dos { pieces } { es-menores } acaban de resolver el juego pequeño, y los
    movimientos del 5 al 7 lo repiten.

talk-table-title = ¿Qué número sigue?
talk-table = • Busca una regla que encaje con estos números. • ¿Qué predice tu regla para cuatro { pieces }?
talk-table-notes = Una conjetura es una suposición que encaja con los resultados obtenidos hasta ahora.

talk-rivals-title = Encajan dos reglas. ¿Cuál es la buena?
talk-rivals = ¿Cómo podríamos averiguarlo?
talk-rival-gaps = Sumar 2, 4, 6…
talk-rival-doubling = El doble más 1

talk-pattern-title = El doble más uno
talk-pattern = • 2 × 7 + 1 = 15 y 2 × 15 + 1 = 31. • Pero un patrón puede fallar. ¿Por qué iba a cumplirse siempre?
talk-pattern-notes = Algunos habrán visto que las diferencias se duplican: 2, 4, 8, 16. Es el mismo patrón. Por ahora solo es una conjetura.

talk-largest-title = ¿Cuándo puede moverse { es-el-disco-mayor }?
talk-largest =
    • { CAPITAL(es-el-disco-mayor) } tiene que ir de { $a } a { $c }.
    • ¿Dónde deben estar entonces { es-los-demas-discos }?
    • ¿Cuántos movimientos cuesta llevarl{ es-o }s allí?
talk-largest-notes = No pueden estar en { $a }, donde le impedirían salir, ni en { $c }, adonde tiene que ir.

talk-idea-title = La idea clave: dos veces el juego pequeño
talk-idea = {""}
talk-idea-notes =
    Escenifíquelo sujetando con una mano { es-los } tres { pieces } { es-menores }. Levantarl{ es-o }s a la vez incumple
    las reglas, pero representa siete movimientos que ya conocemos. Nada de esto depende de que haya cuatro { pieces }.

talk-doubling-title = El doble más uno
talk-doubling = Cada cuadradito es un movimiento.
talk-doubling-notes =
    El cuadradito oscuro es el movimiento { es-del } { piece } { largest }. Pregunte cómo será la barra siguiente: 15,
    luego 1 y luego 15, que suman 31.

talk-first-move-title = Un truco para empezar
talk-first-move = Cuenta { es-los-discos } antes de empezar.
talk-first-move-odd = Si el número es impar, mueve primero a { $c }.
talk-first-move-even = Si el número es par, mueve primero a { $b }.
talk-first-move-notes = Si se empieza al revés, la { tower } se forma donde no debe.

talk-add-one-title = ¿Puedes encontrar una fórmula?
talk-add-one = Suma uno a cada número de movimientos. ¿Qué observas?

talk-formula-title = Una fórmula: \(2^n - 1\)
talk-formula =
    • Si sumas uno a cada número, los resultados se van duplicando. • Así, una { tower } de \(n\) { pieces } necesita
    \(2^n - 1\) movimientos.
talk-one-more = Más uno
talk-formula-notes =
    Se duplican por esta razón: si un número de movimientos es \(m\), el siguiente es \(2m + 1\), que al sumarle uno da
    \(2(m + 1)\).

talk-recurrence-title = La recurrencia
talk-recurrence = • Sea \({ $f }_n\) el mínimo de movimientos para una { tower } de \(n\) { pieces }. { $level ->
    [sequences] • Para mover \(n + 1\) { pieces }, aparta \(n\) { pieces }, mueve { es-el-disco-mayor } y trae { es-los } \(n\) { pieces }.
   *[other] • Los tres pasos son una forma de moverla, así que dan una cota superior.
}
talk-recurrence-working = • \({ $f }_1 = 1\) { $level ->
    [sequences] • \({ $f }_(n+1) = 2{ $f }_n + 1\) • \(1, 3, 7, 15, ...\)
   *[other] • \({ $f }_n <= 2{ $f }_(n-1) + 1\)
}
talk-recurrence-notes = Relacione cada término con uno de los tres pasos.

talk-base-case-title = El caso base
talk-base-case =
    • El caso base es un problema tan pequeño que se resuelve directamente. • Una { tower } de { es-un-disco } necesita un
    movimiento.

talk-recursive-case-title = El caso recursivo
talk-recursive-case =
    • Con más { pieces }, aplica el mismo método a una { tower } menor.
    • Lleva \(n - 1\) { pieces } a la { peg } auxiliar.
    • Mueve { es-el-disco-mayor }.
    • Lleva { es-los } \(n - 1\) { pieces } al destino.
talk-recursive-case-notes =
    Una función que se llama a sí misma es recursiva. Cada llamada tiene { es-un-disco } menos, así que al final se llega
    al caso base.

talk-code-title = La idea, como función
talk-code = ¿Dónde está el caso base? ¿Y el caso recursivo?
talk-code-notes =
    Relacione las dos llamadas, y la línea que hay entre ellas, con los tres pasos. Los nombres de las { pegs } son
    papeles, y cada llamada los reparte de nuevo.

talk-stack-title = La pila de llamadas
talk-stack =
    • Una llamada espera a que termine la llamada que ha hecho. • Las llamadas sin terminar forman una pila, con la más
    reciente arriba.

talk-stack-later-title = Termina una llamada
talk-stack-later = La llamada de arriba ha salido de la pila, y continúa la llamada que la esperaba.
talk-stack-later-notes =
    Pregunte qué hay en la pila en el movimiento 3. Vuelve a haber tres llamadas, porque la llamada para dos { pieces }
    hace su segunda llamada. En el movimiento 4 solo hay una.

talk-tree-title = Las llamadas forman un árbol
talk-tree = Cada llamada hace un movimiento. Lee los movimientos de izquierda a derecha.
talk-tree-notes =
    Los niveles tienen 1, 2 y 4 movimientos, que suman 7. Siga el camino desde la raíz hasta cualquier casilla: esas
    llamadas son la pila en ese momento.

talk-bound-title = Ninguna solución es más corta
talk-bound =
    • Cuando { es-el-disco-mayor } se mueve por primera vez, { es-los-demas-discos } están en la tercera { peg }. Eso exige al menos \(T_(n-1)\) movimientos.
    • Tras su último movimiento, reunirl{ es-o }s con { es-pronombre } exige al menos otros \(T_(n-1)\).
    • Luego \(T_n = 2T_(n-1) + 1\).
talk-bound-notes =
    Esta cota inferior vale para cualquier solución, por muchos rodeos que dé. Junto con la cota superior de la diapositiva
    anterior, da la igualdad.

talk-induction-title = Demostración por inducción
talk-induction =
    • Base: \({ $f }_1 = 1 = 2^1 - 1\).
    • Paso: suponemos que \({ $f }_k = 2^k - 1\) y calculamos \({ $f }_(k+1)\).
    • La fórmula vale para 1 y pasa de \(k\) a \(k + 1\). Luego vale para todo \(n >= 1\).
talk-induction-working = • \({ $f }_(k+1) = 2{ $f }_k + 1\) • \(= 2(2^k - 1) + 1\) • \(= 2^(k+1) - 1\)
talk-induction-notes = Vaya señalando las líneas una a una.

talk-binary-rule-title = La posición tras el movimiento 11
talk-binary-rule =
    • Est{ es-o }s cuatro { pieces } van de { $a } a { $c }.
    • En binario, 11 es 1011: una cifra por { piece }, empezando por { es-el-disco-mayor }.
    • ¿Cómo dan las cifras esta posición?
talk-binary-rule-notes =
    El movimiento 8 llevó { es-el-disco-mayor } a { $c }. Desde entonces, { es-los-demas-discos } l{ es-o } van siguiendo
    desde { $b }.

talk-binary-example-title = Lee las cifras desde la izquierda
talk-binary-example =
    • Un 0 deja { es-el-disco } en su origen. { CAPITAL(es-el-disco) } siguiente va de ahí a la { peg } auxiliar.
    • Un 1 l{ es-o } sitúa en su destino. { CAPITAL(es-el-disco) } siguiente va ahí desde la { peg } auxiliar.
talk-binary-example-notes =
    { CAPITAL(es-el-disco-mayor) } va de { $a } a { $c }, y su cifra es 1. Por tanto, está en { $c }, y { es-el-disco }
    siguiente va de la { peg } auxiliar, { $b }, a { $c }. Su cifra es 0, así que sigue en { $b }, y { es-el-disco }
    siguiente va de { $b } a { $a }.

talk-neighbours-title = Siempre por el centro
talk-neighbours =
    • Ahora { es-ningun } { piece } puede moverse directamente entre { $a } y { $c }.
    • Sea \(a_n\) el mínimo de movimientos para llevar una { tower } de { $a } a { $c }.
    • ¿Cómo puede llegar { es-el-disco-mayor }?

talk-neighbours-answer-title = Cinco etapas: \(a_n = 3a_(n-1) + 2\)
talk-neighbours-answer = {""}
talk-neighbours-answer-notes =
    Todas las etapas son obligadas, así que esto es también una cota inferior. Al sumar 1 se obtiene una progresión
    geométrica de razón 3, luego \(a_n = 3^n - 1\).

talk-one-way-title = En un solo sentido
talk-one-way =
    • Ahora solo se puede mover en el sentido { $a } → { $b } → { $c } → { $a }.
    • Sea \(q_n\) el mínimo de movimientos para que una { tower } avance un paso.
    • Sea \(r_n\) el mínimo para dos pasos.

talk-one-step-title = Un paso: \(q_n = 2r_(n-1) + 1\)
talk-one-step = {""}
talk-one-step-notes =
    La { tower } pequeña tiene que apartarse a { $c }, que está a dos pasos. De { $c } a { $b } también hay dos pasos.

talk-two-steps-title = Dos pasos: \(r_n = 2r_(n-1) + q_(n-1) + 2\)
talk-two-steps = {""}
talk-two-steps-notes =
    La etapa central es de un solo paso, de { $c } a { $a }. Los números de movimientos son 1, 5, 15 y 43 para un paso, y
    2, 7, 21 y 59 para dos pasos.

talk-four-pegs-title = Cuatro { pegs }: aparta antes algun{ es-o }s { pieces }
talk-four-pegs = Sea \(T_(n,p)\) el mínimo de movimientos con \(n\) { pieces } y \(p\) { pegs }. ¿Qué \(k\) da el menor total?

talk-geometric-title = Una progresión geométrica oculta
talk-geometric = Sea \(v_n = u_n + 1\), de modo que \(v_1 = 2\).
talk-geometric-working = • \(v_(n+1) = 2u_n + 2 = 2v_n\) • \(v_n = 2^n\) • \(u_n = 2^n - 1\)
talk-geometric-notes =
    ¿Por qué sumar 1? La regla «el doble más uno» deja fijo el −1, y \(v\) mide la distancia a ese punto. El mismo truco
    resuelve cualquier recurrencia de la forma \(u_(n+1) = au_n + b\) con \(a != 1\).

talk-iterative-title = Dos reglas que resuelven el juego
talk-iterative =
    • En los movimientos impares, { es-el-disco-menor } gira así: { $a } → { $b } → { $c } → { $a }.
    • En los pares, no l{ es-o } toques. Solo queda un movimiento posible.
    • Acabamos de hacer el movimiento 5. ¿Cuál es el 6?
talk-iterative-notes =
    Para acabar en { $c }, { es-el-disco-menor } recorre { $a }, { $b }, { $c } si el número de { pieces } es par, y
    { $a }, { $c }, { $b } si es impar.

talk-sierpinski-title = El triángulo de Sierpiński
talk-sierpinski =
    • Cada etiqueta es una posición, y cada línea, un movimiento.
    • La mejor solución recorre un lado.
    • ¿Ves tres copias de un mapa más pequeño? ¿Por qué hay tres?
talk-sierpinski-notes =
    Una etiqueta indica la { peg } de cada { piece }, empezando por { es-el-disco-mayor }. Con cada { piece } que se añade,
    la figura pasa a ser tres copias de la anterior y se acerca cada vez más al fractal de Sierpiński.

talk-timetable-title = Cada pieza tiene su horario
talk-timetable =
    • Tras el movimiento 100, la pieza 4 se ha movido 6 veces, pues 100 ÷ 16 = 6,25. • Son dos vueltas al tablero, así que
    la pieza 4 está otra vez en { $a }.
talk-timetable-first = Primer movimiento
talk-timetable-every = Luego, cada
talk-timetable-notes = Compruebe el ejemplo: la pieza 4 ha hecho los movimientos 8, 24, 40, 56, 72 y 88.

talk-strategy-title = Una estrategia para cualquier reparto
talk-strategy =
    • Busca la carta más alta que no esté en su sitio.
    • Reúne en la columna auxiliar las cartas que le estorban.
    • Mueve esa carta y repite.
talk-strategy-notes =
    La columna auxiliar es la que no es ni la de salida ni la de llegada de la carta. Aquí es { $c }. Reunir allí las
    cartas es el mismo juego con menos cartas.

talk-winnable-title = ¿Por qué se puede ganar siempre?
talk-winnable =
    • Debajo de la carta más alta puede ir cualquier carta.
    • Así que podemos apartar las demás cartas y llevarla a una columna vacía.
    • Entonces queda una carta menos por colocar.
talk-winnable-notes =
    Es una inducción: una sola carta ya es una escalera, y cada paso se apoya solo en juegos con menos cartas. En la
    imagen, la columna { $b } acaba de vaciarse para el 10.

talk-every-deal-title = { $level ->
    [primary] Siempre puedes ganar
   *[other] Se puede ganar con cualquier reparto
}
talk-every-deal = { $level ->
    [primary] Por muy revueltas que estén las cartas, puedes ordenarlas.
   *[other] • Hay { $deals } formas de repartir las nueve cartas. • Un ordenador ha ganado con todas.
}
talk-every-deal-notes =
    La razón es que siempre se pueden reunir las cartas más bajas donde no estorben a la carta más alta. Algunos repartos
    necesitan solo 6 movimientos, y los más difíciles necesitan 350.

talk-easy-deal-title = Un reparto fácil
talk-easy-deal = • Coloca estas cuatro cartas. • Ordénalas en una columna. • ¿Cuántos movimientos necesitas?

talk-easy-deal-answer-title = Una forma de ganar
talk-easy-deal-answer = {""}
talk-easy-deal-answer-notes =
    Al proyectar, cada clic hace un movimiento. Deje que la clase diga cada movimiento antes de hacer clic.

talk-growth-title = Qué rápido crece
talk-growth =
    • Con { es-un-disco } más, hay cerca del doble de movimientos. • Una { tower } de 10 { pieces } necesita { $ten }
    movimientos. • Una de 20 necesita más de un millón.
talk-growth-notes =
    Es un crecimiento exponencial: diez { pieces } más multiplican el número de movimientos por mil, aproximadamente.

talk-legend-title = ¿El fin del mundo?
talk-legend =
    • Según la leyenda, unos monjes mueven 64 { disc }s de oro.
    • Cuando terminen, se acabará el mundo.
    • Hacen un movimiento por segundo.
    • ¿Cuánto tiempo nos queda?
talk-legend-notes = La leyenda se inventó para vender el juguete.
talk-legend-answer-title = No hay prisa
talk-legend-answer = Es más de 40 veces la edad del universo.
talk-legend-answer-working = • { $level ->
    [primary] Los monjes necesitan { $moves } movimientos.
   *[other] Los monjes necesitan \(2^64 - 1\) movimientos, que son { $moves }.
} • Tardarán { $years } años.
talk-legend-answer-notes = Son unos 585 000 millones de años, y el universo tiene 13 800 millones. Una máquina que hiciera mil millones de movimientos por segundo aún tardaría 585 años.

talk-doctor-title = ¿Cuántos movimientos tiene el Doctor?
talk-doctor =
    • Tres piezas necesitan 7 movimientos, y cuatro piezas, 15. • La pirámide del Doctor tiene diez piezas. • ¿Cuántos
    movimientos necesita?
talk-doctor-notes = El Juguetero permite exactamente el mínimo de movimientos.
talk-doctor-answer-title = { $ten } movimientos, y ni uno más
talk-doctor-answer = A un movimiento por segundo, la partida dura 17 minutos.
talk-doctor-answer-notes = Basta un movimiento equivocado para que la cuenta ya no salga. La mitad de los movimientos, 512, los hace la pieza menor.

talk-deal-title = El reparto de 1909
talk-deal = • Coloca estas nueve cartas. • ¿Qué carta hay que poner primero en su sitio? • ¿Adónde puede ir?
talk-deal-notes = Este es el reparto que se resuelve en A New Book of Patience Games.
talk-stage = { $stage ->
    [1] El 10
    [2] El 9 y el 8
    [3] El 7
   *[4] El resto
}: { counted-moves }
talk-deal-answer-title = El libro gana en { counted-moves }
talk-deal-answer = El libro coloca las cartas de mayor a menor, y no hay ninguna solución más corta.
talk-deal-answer-notes =
    Otros repartos necesitan entre 6 y 350 movimientos, y la mitad de ellos necesitan 147 o más, así que use los repartos
    de la hoja.

talk-summary-title = Qué hemos descubierto
talk-summary-notes = { $game ->
    [towers] Cuando la clase tenga el patrón, deje que calcule los movimientos de la torre de Lucas, de ocho { disc }s. Hacen falta { $eight }.
   *[other] Pida a una pareja que muestre una de estas ideas con su recortable.
}

talk-open-problem-title = { open-problem-title }
talk-open-problem = { open-problem-question }

talk-challenge-title = Tu reto
talk-challenge =
    • Desde aquí, tienes que { $aim }.
    { $rule ->
       *[free] {""}
        [adjacent] • { rule-adjacent }
        [cyclic] • { CAPITAL(es-un-disco) } solo puede pasar a la siguiente { peg } de la derecha, o de la última a { $a }.
    }
    • ¿Qué debe ocurrir antes de mover { es-el-disco-mayor }?
talk-challenge-notes = No es el juego clásico, así que el número de movimientos puede ser otro. La respuesta: { $answer }.

## El simulador

player-mode = Modo
player-watch = Ver
player-try = Jugar
player-no-script = Este simulador necesita JavaScript.
player-move = Movimiento
player-first = Ir al principio
player-first-key = Principio (Inicio)
player-back = Movimiento anterior
player-back-key = Movimiento anterior (←)
player-play-key = Reproducir o pausar (Espacio)
player-play = Reproducir
player-forward = Movimiento siguiente
player-forward-key = Movimiento siguiente (→)
player-last = Ir al final
player-last-key = Final (Fin)
player-speed = Velocidad
player-speed-key = Velocidad (+ y −)
player-choose = Elige una { peg }
player-undo-key = Deshacer (Retroceso)
player-undo = Deshacer
player-restart = Reiniciar
player-save = Guardar partida
player-pause = Pausa
player-start = Inicio: hay que { $aim }.
player-invite-position = Haz clic o arrastra para { $aim } ({ $goal }).
player-invite = Haz clic o arrastra para { $aim }.
player-after = Tras el movimiento { $number }.
player-moved = Movimiento { $number }: { $step }.
player-illegal = { caption-illegal }.
player-solved = ¡Resuelto!
player-solved-in-par = ¡Resuelto! Nadie lo ha hecho con menos movimientos.
player-progress = { $number } de { $total }
player-score = Movimientos: { $number }
player-par = Mínimo posible: { $par }
player-best-known = Mínimo conocido: { $par }
player-holding = Has levantado { es-el-disco } { $piece }. ¿Adónde l{ es-o } llevas?
player-put-back = { CAPITAL(es-el-disco) } { $piece } vuelve a la { peg } { $from }.
player-undone = Has deshecho el movimiento.
player-refused = No se puede: { $reason }.
player-stack = { CAPITAL(peg) } { $peg }: { $pieces }.
player-nothing = vacía
player-file = mis-movimientos.txt
player-task = Tienes que { $aim }.
player-goal = Meta
player-fewest = ¡Muy bien! Nadie puede hacerlo con menos movimientos: el mínimo es { $number }.
player-as-best-known = ¡Muy bien! Nadie sabe hacerlo en menos de { $number } movimientos.
player-beats-best-known = ¡Increíble! Con tus { $number } movimientos superas la mejor solución conocida. Guarda la partida.
player-longer = Lo has resuelto en { $number } movimientos. El camino más corto tiene { $extra } menos.
player-longer-than-known = Lo has resuelto en { $number } movimientos. El mejor camino conocido tiene { $extra } menos.
player-detour = Ver dónde diste el primer rodeo
player-at-detour = Diste el primer rodeo en el movimiento { $number }: { $step }. Prueba otro movimiento.
player-watched-detour = Hasta aquí, el camino es el más corto posible. El movimiento { $number } es el primer rodeo.
player-wrong-peg = { CAPITAL(es-todos) } { es-los-discos } están en la { peg } { $peg }, pero hay que { $aim }.
player-stopped = La partida se detiene aquí, sin resolver: el movimiento { $number } incumple las reglas.
player-went-on = El problema queda resuelto aquí, pero la lista continúa, y el movimiento { $number } incumple las reglas.
player-unfinished = La lista acaba aquí, sin llegar a la meta.
player-locked = El juego ya está resuelto. Deshaz un movimiento o empieza de nuevo.
player-restarted = Has vuelto al inicio. Con «Deshacer» recuperas tu partida.
player-restored = Has recuperado tu partida.
player-covered = { CAPITAL(es-el-disco) } { $piece } no está libre: { $game ->
    [patience] tiene otra carta debajo
   *[other] tiene otr{ es-o } { piece } encima
}.
player-hint = Pista
player-show-move = Qué mover
player-hint-empty = Pista: { es-el-disco } { $piece } necesita que la { peg } { $to } esté vacía.
player-hint-clear = Pista: { es-el-disco } { $piece } necesita que { es-los-discos-menores } salgan de la { peg } { $to }.
player-hint-uncover = Pista: { es-el-disco } { $piece } tiene que llegar a la { peg } { $to }, así que antes hay que mover lo que tiene { $game ->
    [patience] debajo
   *[other] encima
}.
player-hint-free = Pista: piensa en { es-el-disco } { $piece }. ¿Adónde tiene que ir?
player-hint-move = Pista: mueve { es-el } { $step }.
player-hint-none = No hay ninguna pista para esta posición. Deshaz algunos movimientos y vuelve a pedirla.
player-hint-none-at-start = No hay pista para el inicio de este problema. Haz algunos movimientos y vuelve a pedirla.
player-hints = Pistas: { $number }
player-open = Abrir
player-open-key = Abrir una partida guardada
player-opened = Se ha abierto tu partida guardada.
player-not-a-game = Ese archivo no es una partida guardada de este juego.
player-bad-line = No se puede abrir ese archivo: la línea { $number } no es un movimiento válido.
player-my-best = Mi récord
player-sizes = { CAPITAL(pieces) }
player-clear-bests = Borrar mis récords
player-restore-bests = Recuperar mis récords
player-panels = Paneles
player-panel-tree = Árbol
player-panel-code = Código
player-panel-stack = Pila
player-panel-binary = Binario
player-panel-graph = Grafo
player-binary-heading = Movimiento en binario, por { piece }
player-piece = { piece } { $piece }
player-run = { piece } { $piece }: mov. { $first }–{ $last }
player-lone-move = { piece } { $piece }: mov. { $first }
player-graph-alt = El grafo de posiciones, con el camino recorrido
player-help = Reglas y teclas
player-close = Cerrar
player-help-rules = Las reglas
player-help-watch = Para ver
player-help-watch-keys =
    Recorre los movimientos con las flechas o con un presentador inalámbrico. <kbd>Espacio</kbd> reproduce o pausa, <kbd>Inicio</kbd> y
    <kbd>Fin</kbd> saltan a los extremos, y <kbd>+</kbd> y <kbd>−</kbd> cambian la velocidad.
player-help-try = Para jugar
player-help-try-keys =
    Arrastra { es-un-disco }, o toca su { peg } y luego otra. Con el teclado, escribe las letras de las dos { pegs }{ $cards ->
        [true] , o el número de una carta (0 para el 10) y luego una letra
       *[false] {""}
    }. <kbd>Esc</kbd> devuelve { es-el-disco } a su sitio y <kbd>Retroceso</kbd> deshace un movimiento.
player-help-kept = Tu partida y tus récords se guardan en este dispositivo, si el navegador lo permite.
player-help-named-keys = Las letras se cuentan desde la izquierda: <kbd>A</kbd> es { $first }, <kbd>B</kbd> es { $second }, y así sucesivamente.

## Números y listas

number-group-separator = {"\u202F"}
number-with-fraction = { $whole },{ $fraction }
list-separator = {", "}
clause-separator = {"; "}
labelled = { $label }: { $text }
number = { $count }
counted-moves = { $count } { $count ->
    [one] movimiento
   *[other] movimientos
}
counted-pieces = { $count } { $count ->
    [one] { piece }
   *[other] { pieces }
}

## Movimientos, posiciones y problemas

step = { piece } { $piece } de { $from } a { $to }
# Una línea de una solución, tras su número. El programa debe poder volver a leerla.
move-line = Mover { piece } { $piece } de { $from } a { $to }
position = De { $game ->
    [patience] arriba abajo
   *[other] abajo arriba
}, { $stacks }.
position-stack = la { peg } { $peg } { $count ->
    [0] está vacía
    [one] tiene { es-el-disco } { $pieces }
   *[other] tiene { es-los-discos } { $pieces }
}
any-peg = cualquier { peg }
puzzle = { counted-pieces } de { $from } a { $to }{ $pegs ->
    [3] {""}
   *[other] {" "}con { $pegs } { pegs }
}{ $rule ->
    [free] {""}
   *[other] , regla { rule-name }
}
proof-theorem = mínimo demostrado
proof-search = mínimo demostrado por búsqueda exhaustiva
proof-best-known = lo mejor conocido (Frame–Stewart), sin demostración de que sea el mínimo

## Cómo se ha leído una lista de movimientos

assumed-pieces = { counted-pieces }
assumed-pegs = { $count } { pegs }
assumed-start = inicio en { $peg }
assumed-goal = meta en { $peg }
assumed-roles = el origen es { $source } y el destino es { $target }
assumed-declared = { $parts }, según indica el archivo
declared-game = { $name ->
   *[towers] Torres de Hanói
    [trilogic] juego trilógico
    [patience] solitario
}
declared-rule = regla { rule-name }
declared-start = inicio { $start }
declared-goal = meta { $goal }
assumed-hints = { $count ->
    [0] no se usó ninguna pista
    [one] se usó 1 pista
   *[other] se usaron { $count } pistas
}
assumed-towers-not-cards = torres, aunque el { disc } 1 nunca se mueve (si son cartas, elija el solitario)
assumed-table = una tabla con las columnas { $columns }
assumed-peg-names = las varillas { $names } son { $pegs }
assumed-pegs-come-last = las varillas son los dos últimos números, y no los dos primeros
assumed-steps-jump = la numeración cuenta los pasos, pero salta de { $before } a { $after }
assumed-objects = objetos JSON con { $keys }
assumed-plan = un plan en el que cada movimiento dice de encima de qué sale el { disc } y sobre qué se posa
assumed-pattern = un movimiento se escribe `{ $pattern }`
assumed-other-words = { $count ->
    [one] 1 movimiento está escrito
   *[other] { $count } movimientos están escritos
} con otras palabras
assumed-total-differs = el total que da el archivo, { $total }, es erróneo, pues enumera { counted-moves }
assumed-positions-agree = las posiciones impresas concuerdan con los movimientos
assumed-run-of-that-size = partida { $number } de las { $count } del archivo, que es la del tamaño pedido
assumed-discs-by-size = { $sizes } son los tamaños de los { disc }s, que se muestran a partir de 1
assumed-discs-from-zero = los { disc }s se numeran desde 0 y se muestran a partir de 1
assumed-largest-first = el { disc } { $highest } es el menor y se muestra como 1
assumed-positions = cada línea es una posición
assumed-stacks-from-the-top = los montones están escritos desde arriba
assumed-stacks-from-zero = los { disc }s se numeran desde 0 y se muestran a partir de 1
assumed-start-not-printed = la primera línea es la posición tras el movimiento 1
assumed-skipped = { $count ->
    [one] se omite la línea
   *[other] se omiten las líneas
} { $lines }
assumed-skipped-many = se omiten las líneas { $lines } y otras, { $count } en total
assumed-skipped-for = { $skipped } ({ $reason })
skipped-code = código de un programa
skipped-position = posiciones
skipped-labels = rótulos de un dibujo
skipped-count = un recuento
skipped-task = el enunciado, una llamada o un ejemplo
skipped-several = sobre varios { disc }s a la vez
skipped-outline = un esquema del método
skipped-told-twice = repetición
skipped-prose = una frase ajena a la lista
doubt-on-lines = { $count ->
    [one] línea { $lines } («{ $text }»)
   *[other] líneas { $lines } (la primera: «{ $text }»)
}: { $what }
doubt-in-a-comment = los movimientos están en un comentario, así que puede que el programa nunca los haya impreso
doubt-expected = puede que los movimientos que siguen sean los que se esperaban, y no los que se hicieron
doubt-negated = puede que estas palabras digan que un movimiento no se hizo, pero se ha contado
doubt-only-prose = esto es una frase, y puede que no pretenda ser una lista de movimientos
doubt-little-explained = los movimientos se han tomado de aquí, pero no se ha entendido la mayor parte del archivo
doubt-solved-in-part = esta parte del archivo es por sí sola una solución completa
doubt-solved-without = esto se ha contado, pero sin ello la lista es una solución completa
doubt-solved-with = esto se ha omitido, pero con ello el archivo contiene una solución completa
doubt-solved-backwards = si cada movimiento indica primero su destino, la lista es una solución completa
doubt-solved-without-numbers = si los números no indican lo que se mueve, la lista es una solución completa
doubt-dropped = esto se ha omitido, pero podría ser un movimiento
doubt-taken = esto se ha contado como un movimiento, pero podría ser solo un comentario
doubt-unread = puede que aquí haya un movimiento que no se ha podido leer
doubt-left-out = puede que estos puntos sustituyan a movimientos omitidos
doubt-ignored-number = cada movimiento tiene un número que no se ha tenido en cuenta; si indica lo que se mueve, la lista es incorrecta
doubt-wrong-size = el tamaño que indica este movimiento no es el de lo que se mueve
doubt-pegs-by-play = los nombres no indican cuál es el destino, así que se ha supuesto que está donde terminan los movimientos

## Los rótulos y los paneles junto al tablero

caption-start = Inicio: { $task }{ $rule ->
    [free] {""}
   *[other] , con la regla { rule-name }
}
task-peg = llevar { counted-pieces } a la { peg } { $peg }
task-any = ordenar { counted-pieces } en una { peg }
task-position = llegar a { $goal }
caption-move = { CAPITAL($step) }
caption-hurried = Avance rápido
caption-step = { $step }
caption-solved = { $step }. Resuelto
caption-wrong-goal = { $step }. La meta era { $goal }
caption-unfinished = { $step }. Sin terminar
caption-number = Movimiento { $number }
caption-progress = Movimiento { $number } de { $total }
caption-after = Tras el movimiento { $number }
caption-attempt = Movimiento { $number }: ¿a { $to }?
caption-illegal = Movimiento { $number } no válido: { $reason }
caption-call = Llamada a { $call }
caption-return = Retorno de { $call }
counter = { $count ->
    [one] movimiento
   *[other] movimientos
} de { $count }
narration = { $what }.
narration-move = { $progress }: { $step }.
board-empty = Un tablero vacío.
board-to-fill = Un tablero vacío con { $count } { pegs }, para completar.
shape-piece = { CAPITAL(piece) } { $piece }
shape-picture = Imagen
shape-title = Título
shape-text = Texto
shape-notes = Notas
shape-slide = Diapositiva
layout-cover = Diapositiva de título
layout-text = Título y objetos
layout-title = Solo el título
layout-side = Texto junto a una imagen
layout-night = Texto junto a una imagen, fondo oscuro
# La letra de la jota, la reina y el rey.
court-card = { $rank ->
    [11] J
    [12] Q
   *[13] K
}
role-from = origen
role-to = destino
role-spare = aux
pseudocode-procedure = PROCEDIMIENTO
pseudocode-if = SI
pseudocode-then = ENTONCES
pseudocode-else = SI NO
pseudocode-output = ESCRIBIR
pseudocode-move = mover
pseudocode-end-if = FIN SI
pseudocode-end-procedure = FIN PROCEDIMIENTO
panel-code = código
panel-stack = pila
panel-binary = binario
panel-code-heading = Código
panel-stack-heading = Pila de llamadas
panel-stack-more = … { $count } más
panel-stack-return = vuelve a
panel-stack-line = línea { $number }
panel-output-heading = Salida
panel-binary-heading = en binario

## Diagramas

strip-start = inicio
strip-blank = { piece } ___ de ___ a ___
strip-illegal = no válido: { $reason }
strip-after = Tras { counted-moves }: { $position }
strip-illegal-description = No es válido el { $refusal }.
key-idea-title = La idea clave de la recursión
key-idea-tower = Aquí, \(n = { $count }\). Junta \(n - 1\) { pieces } en un bloque.
key-idea-hold = Junta { es-los-discos-menores } en un solo bloque.
key-idea-clear = Lleva el bloque a { $to }: { counted-moves }.
key-idea-largest = Lleva { es-el-disco-mayor } a { $to }: 1 movimiento.
key-idea-rejoin = Lleva el bloque a { $to }: { $count } más, { $total } en total.
key-idea-split = Hay { counted-pieces }. Junta \(k = { $held }\) en un bloque.
key-idea-park = Aparta el bloque en { $to }, con las { $pegs } { pegs }: { counted-moves }.
key-idea-rest = Lleva el resto a { $to }, con { $pegs } { pegs }: { counted-moves }.
key-idea-fetch = Trae el bloque: { $count } más, { $total } en total.
key-idea-general = \(n\) { pieces }, con un bloque de \({ $held }\).
ages-life = Una vida larga: 80 años
ages-pyramids = Desde que se hicieron las pirámides: 4500 años
ages-dinosaurs = Desde el fin de los dinosaurios: 66 millones de años
ages-universe = La edad del universo: 13 800 millones de años
ages-tower = Para mover la torre de oro: { $billions } 000 millones de años
ages-times = unas { $times } veces más
key-idea-blank = Mueve ________ de ___ a ___.
tree-title = Árbol de recursión
tree-description = El árbol de recursión de { counted-moves }, con { $nodes } { $nodes ->
    [one] nodo
   *[other] nodos
}.
tree-blank-description = Un árbol de recursión para completar, a partir de { $root }.
tree-run = { $count ->
    [one] mov. { $first }
   *[other] mov. { $first }–{ $last }
}
tree-whole = { counted-pieces }: { $from } → { $to }
tree-park = apartar { $count } en { $to }
tree-rest = llevar { $count } a { $to }
tree-fetch = traer { $count } a { $to }
tree-using = con { $pegs } { pegs }
tree-step = { piece } { $piece }: { $from } → { $to }
tree-waste = { $count } mov.; mínimo: { $needed }
tree-more = y { $count } más
tree-blank-moves = _____ mov.
tree-here-and-below = desde aquí
tree-waste-note = El borde grueso señala un tramo que usa más movimientos de los necesarios.
tree-illegal-note = La lista se detiene en un movimiento no válido ({ $refusal }).
tree-unfinished-note = Estos movimientos no llegan a la meta.
graph-title = El grafo de posiciones
graph-description = Las { $positions } posiciones de { counted-pieces }, unidas por los movimientos que permite la regla { rule-name }.
graph-shortest = Una solución lo más corta posible: { counted-moves }
graph-played = La partida jugada: { counted-moves }
graph-labels = Cada etiqueta indica la { peg } de cada { piece }, de mayor a menor.
graph-signs = En las etiquetas, { $signs }.
graph-sign = { $sign } es { $peg }
graph-illegal = Sigue un movimiento no válido ({ $refusal }).
chart-title = El crecimiento de \(2^n - 1\)
chart-discs = Número de { pieces }, \(n\)
chart-pieces = Número de { pieces }
chart-moves = Movimientos
chart-moves-log = Movimientos (escala log.)
chart-description = El mínimo de movimientos para una { tower } de 1 a { counted-pieces }. { $ends }
chart-end = { $curve } llega a { $count }.
chart-blank-title = Ejes
chart-blank-description = Ejes vacíos para representar los movimientos según el número de { pieces }, hasta { counted-pieces }.
curve-three-pegs = Tres { pegs }: \(2^n - 1\)
curve-four-pegs = Cuatro varillas
curve-five-pegs = Cinco varillas (mín. conocido)
curve-adjacent = Adyacente, de A a C: \(3^n - 1\)
curve-cyclic = Cíclica, de A a C
doubling-title = El doble más uno
doubling-sum = 2 × { $before } + 1 = { $count }
doubling-note = Cada barra son dos copias de la barra de arriba, más un movimiento { es-del } nuev{ es-o } { piece } { largest }.
doubling-description = Barras de movimientos, de 1 a { counted-pieces }: { $sums }.
time-title = La leyenda de { es-los-discos }
time-heading = Tiempo a { $rate ->
    [one] un movimiento
   *[other] { $rate } movimientos
} por segundo { $short ->
    [true] (escala log.)
   *[false] (escala log.; un año son 365,25 días)
}
time-description = { $heading }. { $times }.
time-blank-description = Ejes vacíos. { $heading }.
time-label = { counted-pieces }: { $time }
time-taken = { $count } { $unit ->
   *[year] año
    [day] día
    [hour] hora
    [minute] minuto
    [second] segundo
    [millisecond] milisegundo
    [microsecond] microsegundo
    [nanosecond] nanosegundo
}{ $count ->
    [one] {""}
   *[other] s
}
time-taken-power = { $leading } × 10{ $power } años
landmark-nanosecond = un nanosegundo
landmark-microsecond = un microsegundo
landmark-millisecond = un milisegundo
landmark-second = un segundo
landmark-minute = un minuto
landmark-hour = una hora
landmark-day = un día
landmark-year = un año
landmark-lifetime = { $short ->
    [true] una vida
   *[false] una vida (80 años)
}
landmark-history = { $short ->
    [true] la historia
   *[false] historia escrita (5000 años)
}
landmark-dinosaurs = { $short ->
    [true] dinosaurios
   *[false] desde los dinosaurios (66 millones de años)
}
landmark-universe = { $short ->
    [true] el universo
   *[false] edad del universo (13 800 millones de años)
}
kit-mat-places = Un tablero con los lugares { $places }.
kit-pieces-description = { CAPITAL(pieces) } numerad{ es-o }s para recortar.

## Películas. Cada rótulo dura lo que se tarda en leerlo, así que debe ser breve.

film-total = Con { counted-pieces } hacen falta { $sum } = { $moves } movimientos.
film-idea-question = ¿Cómo llevamos { counted-pieces } de { $from } a { $to }?
film-idea-block = Imaginemos que { es-los } { $count } { pieces } { es-menores } son un bloque.
film-idea-away = Primero, apartamos el bloque.
film-idea-largest = Ahora { es-el-disco-mayor } ya puede moverse.
film-idea-back = Después, ponemos el bloque { $game ->
    [patience] debajo de ella
   *[other] encima de { es-pronombre }
}.
film-idea-but = Pero las reglas solo permiten mover { es-un-disco } cada vez.
film-idea-rewind = Rebobinemos el paso 3 y miremos dentro del bloque.
film-idea-inside = El bloque se mueve con los mismos tres pasos y un bloque más pequeño.
film-idea-end = Cada bloque se mueve con estos tres pasos, hasta que solo tiene { es-un-disco }.
film-idea-step-block = Llevar { counted-pieces } a { $to }
film-idea-step-piece = Llevar { es-el-disco } { $piece } a { $to }
film-recursion-calls = Para mover { counted-pieces }, antes hay que mover una { tower } de { $fewer }.
film-recursion-circles = Cada círculo es una llamada que mueve una { tower } de ese tamaño.
film-recursion-moves = Cada llamada hace un movimiento propio, y entonces se ilumina.
film-recursion-middle = A mitad de camino se mueve { es-el-disco-mayor }.
film-recursion-second = Después, una segunda llamada mueve de nuevo { counted-pieces }.
film-recursion-levels = Cada nivel tiene el doble de movimientos que el nivel anterior.
film-recursion-add = Ahora sumamos los niveles.
film-recursion-next =
    Otro nivel tendría { $count } llamadas. Nuestros { $gaps } movimientos caben en los { $gaps } huecos entre ellas.
film-recursion-posts = otro nivel: { $count }
film-doubling-one = { CAPITAL(es-un-disco) } necesita un movimiento. Dibujamos cada movimiento como un ladrillo.
film-doubling-copy = Para dos { pieces }, copiamos el ladrillo dos veces y ponemos un movimiento en medio.
film-doubling-away = Primero se aparta la { tower } anterior.
film-doubling-back = Por último, la { tower } anterior se mueve otra vez.
film-doubling-between = Después, { es-el-disco } nuev{ es-o } se mueve una vez.
film-doubling-again = Cada { piece } nuev{ es-o } duplica los movimientos y añade uno más.
film-doubling-powers = Cada total es una potencia de dos menos uno.
film-growth-question = ¿Cuántos movimientos hacen falta a medida que crece la { tower }?
film-growth-off = La curva se sale de la gráfica, así que nos alejamos.
film-growth-doubles = Con cada { piece } nuev{ es-o } hacen falta más del doble de movimientos.
film-growth-steeper = Con una regla más estricta, los movimientos crecen aún más deprisa.
film-growth-overtakes = Con { counted-pieces }, \(2^n - 1\) adelanta a { $other }.
film-binary-digits = Contamos en binario. Cada cifra corresponde a { es-un-disco }.
film-binary-turns = Cuando una cifra pasa a 1, se mueve su { piece }.
film-binary-smallest = { CAPITAL(es-el-disco-menor) } gira siempre en el mismo sentido: { $first }, { $second }, { $third }.
film-binary-largest = La cifra de la izquierda cambia una sola vez, para { es-el-disco-mayor }.
film-binary-others = Salvo { es-el-disco-menor }, cada { piece } solo tiene un sitio adonde ir.
film-binary-end = Cuenta hasta { $total } en binario. La cifra que pasa a 1 dice qué { piece } se mueve.
film-graph-dots = Cada punto es una posición, y cada línea es un movimiento.
film-graph-copies = { CAPITAL(es-un-disco) } nuev{ es-o } puede estar en tres sitios: hacen falta tres copias.
film-graph-copy = { $piece } en { $peg }
film-graph-joins = Los movimientos { es-del } { piece } nuev{ es-o } unen las copias.
film-graph-again = Lo mismo pasa con cada { piece } que añadimos.
film-graph-sierpinski = El grafo se va convirtiendo en el triángulo de Sierpiński.
film-graph-shortest = { $straight ->
    [true] La solución más corta recorre un lado en línea recta.
   *[false] No hay un camino más corto que este hasta la meta.
}
film-graph-end = Con { counted-pieces } hay { $positions } posiciones. El camino más corto tiene { $moves }.
film-graph-played = Sigamos ahora los movimientos que se han jugado.
film-graph-best = Esta partida ha tenido { counted-moves }: no se puede hacer con menos.
film-graph-outcome = { $solved ->
    [true] Esta partida ha tenido { counted-moves }.
   *[false] Esta partida se ha detenido tras { counted-moves }, sin llegar a la meta.
} La solución más corta tiene { $shortest }.
film-legend-story = Según la leyenda, unos monjes tienen que mover una torre de oro de { counted-pieces }.
film-legend-pace = Supongamos que hacen un movimiento por segundo.
film-legend-minute = Pasa un minuto.
film-legend-day = Pasan un día y una noche enteros.
film-legend-lifetime = Pasa toda una vida.
film-legend-dinosaurs = Pasan 66 millones de años, tantos como desde el fin de los dinosaurios.
film-legend-universe = Ya han trabajado tantos años como tiene el universo.
film-legend-rest = Los monjes siguen hasta terminar la torre.
film-legend-left = Hasta ahora han hecho cerca del { $percent } % de los movimientos.
film-legend-heading = { CAPITAL(pieces) } que aún no se han movido
film-age-minute = Tras un minuto
film-age-day = Tras un día
film-age-lifetime = Tras una vida (80 años)
film-age-dinosaurs = Tras 66 millones de años
film-age-universe = Tras la edad del universo
film-age-end = Al final
film-legend-whole = Toda la tarea, en edades del universo
film-legend-finished = A un movimiento por segundo, mover { counted-pieces } lleva { $time }.
film-legend-unfinished =
    A un movimiento por segundo, mover { counted-pieces } lleva { $time }. Es unas { $times } veces la edad del universo.
film-toymaker-story = El Juguetero concede al Doctor exactamente { $total } movimientos, y los cuenta todos.
film-toymaker-doubles = Con cada pieza más, la pirámide necesita el doble de movimientos, más uno.
film-toymaker-half = Han hecho falta { counted-moves } solo para liberar la pieza mayor.
film-toymaker-again = Ahora hay que mover de nuevo las otras { $count } piezas.
film-toymaker-last = Solo queda un movimiento.
film-toymaker-mark = { counted-pieces }: { $moves } movimientos

## Correcciones

finding-shortest = { counted-moves }, una solución mínima
finding-best-known = { counted-moves }, a la altura de la mejor solución conocida ({ $best }), que no se ha demostrado que sea mínima
finding-longer = { counted-moves }, { $extra } más que el mínimo
finding-longer-than-best-known = { counted-moves }, { $extra } más que la mejor solución conocida, que no se ha demostrado que sea mínima
finding-not-compared = { counted-moves }; el problema es demasiado grande para explorarlo, así que no se sabe si es el mínimo
finding-wrong-peg = con { counted-moves } forma la { tower } en la { peg } { $peg }, pero la meta es { $goal }
finding-unfinished = sin terminar tras { counted-moves }
finding-moves-to-go = sin terminar tras { counted-moves }; { $remaining ->
    [one] falta
   *[other] faltan
} al menos { $remaining }
finding-unreachable = sin terminar tras { counted-moves }, y la meta es inalcanzable
finding-unavailable = no se puede leer: { $cause }
finding-with-detour = { $finding }; el primer rodeo es el movimiento { $number }
finding-with-remark = { $finding }; { $remark }
marking-crashed = el programa terminó con un error ({ $sign })
marking-other-size = es una solución para { counted-pieces }, no para { $asked }
marking-went-on = quedó resuelto en el movimiento { $number } y luego continuó
bug-move-first = el movimiento se hace antes de las dos llamadas recursivas, no entre ellas
bug-move-last = el movimiento se hace después de las dos llamadas recursivas, no entre ellas
bug-stops-early = el caso base está desplazado en uno: se detiene en n = 1 sin hacer ese movimiento
bug-stops-late = el caso base está desplazado en uno: aún hace un movimiento con n = 0
bug-call = { $call ->
    [1] la primera llamada recursiva
   *[2] la segunda llamada recursiva
}
bug-missing-call = falta { bug-call }
bug-wrong-order = { bug-call } pasa ({ $passed }) en lugar de ({ $right })
bug-wrong-call = { bug-call } es { $written } en lugar de { $right }
bug-in-textbook = { $bug }, suponiendo que la función es hanoi(n, { role-from }, { role-to }, { role-spare })
bug-in-function = { $bug }, en la función { $signature }
bug-run-smaller = se ejecuta con n = { $count }, o bien se detiene en n = 1 sin hacer ese movimiento
bug-run-larger = se ejecuta con n = { $count }, o bien aún hace un movimiento con n = 0
signature-not-a-function = escriba la función tal como está definida, por ejemplo solve(n, src, aux, dst), con { $most } caracteres como máximo
signature-unknown-roles = no se sabe cuáles de { $names } son n, from (origen), to (destino) y spare (auxiliar); indique también el orden de los argumentos
signature-other-parameter = el código que se imprime solo tiene n, origen, destino y auxiliar, así que quite `{ $name }`
signature-wrong-roles = los argumentos deben ser n, from, to y spare, una vez cada uno, y tantos como tenga la función
bug-both = { $first }, y { $second }

## Avisos al docente sobre las hojas de un grupo

caution-few-versions =
    solo { $count } de las { $copies } versiones { $count ->
        [one] es distinta
       *[other] son distintas
    }, porque estos ejercicios varían muy poco; añada alguno como solve, legal o illegal-move
caution-resized = el problema de la hoja para resolver a mano tiene { counted-pieces }, no { $asked }
unusable-no-such-exercise = `{ $text }` no está entre { $names }
unusable-set-too-large =
    un lote tiene de 1 a { $copies } copias de hasta { $exercises } ejercicios; si necesita más, baraje las preguntas con otra semilla para cada lote
unusable-nothing-to-solve = el inicio ya cumple la meta, así que el alumno no tiene nada que resolver
unusable-no-deal = ningún reparto de { $cards } cartas tiene un mínimo de entre { $least } y { $most }
unusable-needs-a-list = los ejercicios follow, mistake y finish tratan de una lista de movimientos, y no hay ninguna
unusable-template-lacks =
    su { $file } lleva escrita la función clásica, así que el solucionario no correspondería a la suya; use en él `{ $variable }`,
    como hace el original
unusable-draws-differ =
    { $file } sortea cosas distintas para el solucionario y para la hoja; llame a q.pick y q.scrambled fuera de las respuestas
caution-not-in-notes = su notes.html no tiene sitio para { $names }; haga la lista como en el original
caution-no-place-for-logo = su sheet.html no tiene sitio para el logotipo; use en él `logo`, como hace el original
caution-no-place-for-support =
    su sheet.html no tiene sitio para los primeros pasos ni para las piezas recortables; use en él `tier`, como hace el
    original
caution-pictures-left-out =
    a este formato solo pasan las figuras del programa y las imágenes escritas en una plantilla como direcciones data:; de las demás aparece el
    texto alternativo entre corchetes
caution-beyond-latin = pdfLaTeX no tiene glifo para { $characters } e imprime en su lugar un signo de interrogación en un recuadro; cree mejor un PDF o un archivo de Word
caution-no-pixels-in-latex = un archivo .tex no puede contener un logotipo ni una foto; añada la imagen con includegraphics
caution-no-pdf = { $cause }, así que algunas páginas de la lección no tienen PDF; imprima sus páginas web
unusable-needs-browser = { $cause }, así que solo un navegador puede crear este PDF: imprima la página web y elija «Guardar como PDF»
browser-edited-layout = su { $file } es distinto del incluido
browser-own-styles = una plantilla tiene estilos o scripts propios
browser-own-pictures = una plantilla tiene una imagen propia que no está escrita en ella como dirección data:
browser-script = las fuentes incluidas no tienen glifo para { $characters }
font-too-large = una fuente puede ocupar { $megabytes } MB como máximo
font-not-a-font = no es una fuente TrueType ni OpenType (.ttf, .otf o .ttc)
font-damaged = la fuente está dañada o incompleta, o no tiene contornos
palette-not-text = una paleta es un archivo de texto de { $kilobytes } KB como máximo
palette-empty = la paleta no indica ningún color; escriba líneas como accent = #0b62a4
palette-no-such-name = la línea { $line } debe empezar por uno de estos nombres, seguido de =: { $names }
palette-not-a-colour = línea { $line }: `{ $text }` no es un color como #0b62a4
palette-count = la línea { $line } debe indicar { $most ->
    [one] un color
   *[other] de 1 a { $most } colores
}
palette-twice = la línea { $line } define { $name } por segunda vez
logo-too-large = una imagen puede tener como máximo { $megabytes } MB y { $pixels } píxeles de lado
logo-not-a-picture = no es una imagen PNG, JPEG, GIF ni WebP; guárdela en uno de esos formatos
logo-damaged = la imagen está dañada ({ $cause })
roster-names = { $count ->
    [one] un nombre, { $first }
   *[other] { $count } nombres, de { $first } a { $last }
}
roster-encoding-guessed = la codificación se ha deducido; si alguna tilde o eñe sale mal, guarde el archivo como CSV UTF-8
roster-skipped = se omite la línea { $line }: { $text }
roster-too-large = una lista de clase puede ocupar { $megabytes } MB como máximo
roster-not-text = la lista de clase no es un archivo de texto; guárdela como CSV
roster-empty = la lista de clase no tiene nombres; escriba uno por línea o guarde como CSV una tabla con una columna Nombre
roster-name-too-long = la línea { $line } de la lista de clase es demasiado larga para ser un nombre
roster-sheet = de la hoja «{ $name }»
roster-column-left-out = la columna { $number } («{ $text }») no se tomó como parte de los nombres
roster-unopened = { $cause }; guarde la lista de la clase como CSV o como libro de Excel (.xlsx)
roster-several-sheets = cada una de las hojas { $names } podría ser la clase; guarde la que quiera como CSV
roster-no-such-column = no hay ninguna columna «{ $column }»; la línea { $line } contiene: { $text }
roster-header-or-pupil = la línea { $line } («{ $text }») podría ser un encabezado o un alumno; { roster-say-which-columns }
roster-one-name-or-several = la línea { $line } («{ $text }») podría nombrar a un alumno o a varios; escriba un alumno por línea, o { roster-say-which-columns }
roster-say-which-columns = indique qué columnas forman un nombre
roster-too-many-columns = un nombre se forma con { $most } columnas como máximo
roster-words-first-name = nombre de pila, primer nombre
roster-words-nickname = nombre preferido
roster-words-surname = apellido, apellidos, primer apellido, apellido paterno, ap. paterno, 1er apellido
roster-words-second-surname = segundo apellido, apellido materno, ap. materno, 2º apellido, 2do apellido
roster-words-name = nombre, nombres, nombre completo, nombre del alumno, nombre del estudiante, nombre y apellidos, apellidos y nombre, apellidos y nombres
roster-words-pupil = alumno, alumnos, alumna, alumnas, alumno/a, alumnado, estudiante, estudiantes
roster-words-before-a-heading = alumno
roster-words-also-surnames = { "" }
roster-words-not-pupils = total, promedio, estudiante de prueba
roster-words-title = clase, lista, grupo, curso
roster-words-and = { "" }

## Informes de corrección

verdict-shortest = óptimo
verdict-solved = resuelto
verdict-wrong-peg = otro destino
verdict-unfinished = sin terminar
verdict-illegal = no válido
verdict-unreadable = ilegible
counted-verdict = { $verdict } ({ $count })
report-title = Corrección
counted-files = { $count } { $count ->
    [one] archivo
   *[other] archivos
}
report-file = Archivo
report-verdict = Resultado
report-moves = Movimientos
report-notes = Observaciones
report-needs-a-look = Conviene revisarlo
report-why-look = El resultado se basa en una suposición sobre cómo leer el archivo. Lea estas líneas antes de poner la nota.
report-bug-in-brief = <b>Error probable:</b> { $bug }
report-whole-class = Toda la clase
report-line = Línea { $number }, tal como está escrita:
report-better = <b>Un movimiento { $number } mejor:</b> { $step }.
report-next = <b>El mejor movimiento para seguir:</b> { $step }.
report-bug = <b>El error probable:</b> esto es justo lo que imprime un programa si { $bug }.
report-board-at = El tablero en el movimiento { $number }
report-board-at-end = El tablero al final
report-detour = Un rodeo anterior, en el movimiento { $number }
report-task = <b>La tarea:</b> { $task }.
report-tasks-differ =
    <b>No todas estas listas se han corregido con la misma tarea.</b> Cada una ha fijado la suya. Indique el
    problema para corregirlas todas igual.
report-tree = El árbol de los movimientos válidos
report-reading = Cómo se ha leído el archivo

## Notas y comentarios. Los mensajes que empiezan por feedback, advice o mistake se dirigen a los estudiantes.

verdict-empty = vacío
verdict-not-run = sin ejecutar
verdict-compile-error = error de compilación
verdict-crash = error de ejecución
verdict-endless-loop = bucle infinito
verdict-endless-recursion = recursión infinita
verdict-no-moves = sin movimientos
failure-empty = el archivo está vacío
failure-not-run = no se ha ejecutado ningún programa
failure-compile-error = el programa no compila
failure-crash = el programa terminó con un error
failure-bad-address = el programa terminó con una violación de segmento, debida a una dirección errónea o a una recursión que no acaba
failure-signal = el programa terminó con la señal { $number }
failure-exit-code = el programa no imprimió nada y terminó con el código de error { $number }
failure-endless-recursion = la función siguió llamándose a sí misma hasta llenar la pila
failure-out-of-time = el programa seguía en marcha tras { $count } { $count ->
    [one] segundo
   *[other] segundos
} y se detuvo a la fuerza
failure-too-much-output = el programa siguió imprimiendo mucho más de lo que ocupa una solución y se detuvo a la fuerza
failure-no-moves = el programa no imprimió ningún movimiento
failure-with-message = { $failure }: `{ $text }`
advice-compile-error = Empieza por el primer error del mensaje, porque los demás suelen deberse a él. Ejecuta tu programa una vez más justo antes de entregarlo.
advice-crash = Ejecuta tu programa con este número de { pieces } y busca la línea en la que se detiene. Después, comprueba el valor de cada variable de esa línea.
advice-endless-loop = Fíjate en la condición de cada bucle. Algo tiene que cambiar dentro del bucle hasta que esa condición sea falsa.
advice-endless-recursion = Una función recursiva necesita un caso base, en el que termina sin llamarse a sí misma. Todas las demás llamadas deben pasar un n menor, para que se llegue al caso base.
advice-no-moves = Comprueba que se llama a la función y que imprime un movimiento incluso cuando n vale 1.
advice-fixed-size = La función ya sirve para cualquier n. Solo hay que cambiar su primera llamada, para pasarle el número que recibe el programa.
grade-at-size = { $what } (con { counted-pieces })
grade-fixed-size = el programa ignora el tamaño que recibe, así que se ha corregido con el tamaño que elige él mismo: n = { $sizes }
grade-chosen-among = el archivo corregido es `{ $file }`, y no { $others }
grade-late = entregado con retraso
grade-task = llevar { es-todos } { es-los-discos } de { $from } a { $to }
counted-students = { $count } { $count ->
    [one] estudiante
   *[other] estudiantes
}
grade-summary = { counted-students }: { $scored } con nota y { $doubted } por revisar
concern-another-file = también se entregó `{ $file }`, que tendría otra nota
concern-not-run = es un programa y hay que ejecutarlo para corregirlo
concern-no-program = no se entregó ningún archivo .{ $ending } propio, solo { $files }
concern-silent = no imprime movimientos con ningún tamaño; si solo define una función, necesita un programa que la llame
concern-silent-function = su función no imprime ni devuelve ningún movimiento
concern-wants-other-arguments = no acepta los argumentos que le da el comando
concern-typed-out = sus movimientos están escritos en el código, y no se calculan
concern-refuses-a-size = resuelve otros tamaños, así que quizá rechace este a propósito
concern-slow = sus movimientos eran válidos hasta que se agotó el tiempo, así que quizá solo sea lento
concern-right-when-larger = es correcto con todos los tamaños mayores, así que quizá este se haya leído mal
concern-wants-an-argument = parece esperar el tamaño como argumento; añada {"{n}"} a la orden
concern-wants-more-input = pide más datos que el tamaño
concern-lacks-something-here = necesita una biblioteca o una pantalla que no ha encontrado aquí
concern-fails-after-solving = imprime una solución completa y solo después falla o no se detiene
concern-small-fixed-size = siempre resuelve el caso de { counted-pieces }, que no basta para demostrar que es correcto
concern-shared-failure = ningún programa del grupo imprimió un movimiento, así que el fallo puede estar en la orden
concern-slow-build = su compilación agotó el tiempo
concern-not-started = no se ha podido iniciar: { $cause }
points-share = { $share } % por { $verdict ->
    [shortest] una solución con el mínimo de movimientos
    [solved] una solución más larga
    [wrong-peg] terminar en el lugar equivocado
    [unfinished] movimientos válidos que acaban antes de tiempo
   *[illegal] movimientos que incumplen una regla
}
points-rule = La puntuación máxima es { $most }. Se obtiene un { $shares }, y nada en los demás casos.
points-mean = La nota de un programa es la media de los tamaños con los que se ha corregido.
points-fixed-size = Un programa que ignora el tamaño conserva el { $share } % de ella.
grades-title = Notas y comentarios
grades-mean = La nota media es { $score } sobre { $most }.
grades-programs = <b>Algunos de estos archivos son programas y no se ha ejecutado ninguno.</b> Para ejecutarlos y corregirlos, use este comando en un terminal:
grades-marks = Las notas
grades-marks-about = Una fila por estudiante, para una hoja de cálculo.
grades-gradebook = Su libro de calificaciones
grades-gradebook-about = Su propio archivo con las notas, listo para subirlo.
grades-feedback = Comentarios para enviar
grades-feedback-about = Una página por estudiante. Suba el archivo ZIP tal cual.
grades-mistakes-about = Una diapositiva por error, sin nombres.
grades-why-look = Estos trabajos no tienen nota, porque el resultado podría ser injusto. Revíselos y ponga usted la nota.
grades-provisional = Si los resultados son justos, la puntuación es { $score } de { $most }.
grades-show-work = Mostrar el trabajo
legal-question-on-screen = Cada flecha indica un movimiento. ¿Está permitido ese movimiento? Elige «Sí» o «No».
start-legal-on-screen = { $legal ->
    [true] El movimiento del primer dibujo está permitido, porque { es-el-disco } no queda { es-sobre } otr{ es-o } { piece } { es-mas-pequeno }. Elige «Sí».
   *[false] El movimiento del primer dibujo no está permitido, porque { $reason }. Elige «No».
}
next-position-question-on-screen = Haz el movimiento en el segundo tablero.
next-position-hint-on-screen = Solo { es-un-disco } cambia de sitio.
strip-question-on-screen =
    Tienes que { $aim }. Usa exactamente { counted-moves }. Haz un movimiento en cada tablero. Cada tablero empieza como
    termina el anterior.
strip-hint-on-screen = ¿Qué { piece } debe llegar primero a la meta? ¿Dónde tienen que esperar { es-los-demas-discos }?
tries-question-on-screen =
    Lleva una { tower } entera de { $from } a { $to }. Cada partida que termines se anota en la tabla. Después, prueba otra
    vez. ¿Puedes hacerlo con menos movimientos?
table-question-on-screen =
    Empieza con una { tower } en la { peg } { $from }. ¿Cuántos movimientos necesitas, como mínimo, para llevarla a la
    { peg } { $to }? Cada partida que termines se anota en la tabla. Calcula los demás números y escríbelos.
per-disc-hint-on-screen = Juega despacio y lleva la cuenta en un papel.
plot-question-on-screen =
    Escribe el mínimo de movimientos desde 1 hasta { counted-pieces }. Cada número aparece como un punto en la gráfica.
legend-moves = Necesitan exactamente { $gap } movimientos. Puedes escribirlo con una potencia.
legend-years = Redondeando a los miles de millones, son { $gap } mil millones de años.
illegal-move-number = El primer movimiento que incumple las reglas es el número { $gap }. Explica por qué.
illegal-move-hint-on-screen = Dibuja la posición en un papel y cámbiala después de cada movimiento.
solve-par-on-screen = Hay una solución que tiene <b>{ $count }</b> { $count ->
    [one] movimiento
   *[other] movimientos
}. ¿Puedes encontrar una igual de corta? Juégala en el tablero de abajo.
solve-opening-on-screen = La solución completa es larga. Busca la mejor solución que puedas y juega solo el principio: { counted-moves }.
call-tree-question-on-screen =
    Este es el árbol de llamadas de { $call }. Debajo de cada llamada están, en orden, las dos llamadas que hace. Elige los
    argumentos de cada llamada y numera los movimientos en el orden en que se imprimen.
call-tree-prints = { $call } imprime el movimiento número { $gap }.
call-tree-hint-on-screen =
    Completa el árbol nivel por nivel. Una llamada imprime su propio movimiento después de todos los de su primera llamada
    y antes de los de la segunda.
start-call-tree-on-screen = La primera línea es la propia llamada. Imprime el movimiento central, { $from } → { $to }, que es el movimiento número 4.
stack-question-on-screen =
    Se está ejecutando { $call }, y en este momento se imprime el movimiento número { $number }. ¿Qué llamadas han empezado
    y aún no han terminado? La lista empieza por la llamada más antigua.
output-question-on-screen = Sin ejecutar el código, averigua lo que imprime { $call }. Haz esos movimientos en el tablero.
output-hint-on-screen = Averigua primero el movimiento central.
bug-first-call = La primera llamada
bug-second-call = La segunda llamada
bug-they-wrote = El estudiante escribió { $call }
recurrence-formula = Por tanto, la fórmula es \(T_n =\) { $gap }
binary-question-on-screen =
    Una { tower } de { counted-pieces } va de { $from } a { $to } con el mínimo de movimientos. Sin enumerar los
    movimientos, usa las cifras binarias de { $number } para hallar el movimiento { $number }, y monta la posición que
    queda tras él.
binary-move = El movimiento { $number } lleva { es-el-disco } { $piece } de { $from } a { $to }.
variants-fewest = El mínimo de movimientos es { $gap }. Escribe tu recurrencia y tus cálculos.
distance-length = La distancia es de { $gap } movimientos. Escribe las etiquetas de los vértices de tu camino.
follow-question-on-screen = { $number ->
    [0] Monta la posición inicial.
   *[other] Monta la posición que queda tras el movimiento { $number }.
}
follow-hint-on-screen = Haz los movimientos en el tablero, de uno en uno.
finish-whole-on-screen = Llega a la meta con el menor número de movimientos que puedas.
finish-opening-on-screen = Haz { counted-moves } más, siguiendo el camino más corto hacia la meta.
iterative-question-on-screen =
    Esta es la posición tras el movimiento { $done }, y { es-el-disco-menor } gira en el sentido { $way }. Haz
    { counted-moves } más. El primero de ellos es un movimiento impar.
gray-code-which = El movimiento { $number } lo hace { es-el-disco } { $gap }. Explica cómo lo sabes.
sierpinski-path-on-screen = Sigue el camino más corto de <b>{ $from }</b> a <b>{ $to }</b>. Tiene { $gap } movimientos.
circling-hint-on-screen = Juega despacio. Después de cada movimiento, añade a la fila { es-del } { piece } la { peg } a la que llega.
book-notation-on-screen = Los primeros movimientos ya están hechos. «7 hacia { $to }» significa que el 7 va al final de la columna { $to }.
free-the-ten-deal-on-screen = El libro resuelve este reparto en cuatro etapas.
strategy-which = Ahora le toca al { $gap }. Explica qué cartas estorban y dónde tienen que estar.
geometric-both = <var>\(v_n =\) { $v }</var> y <var>\(u_n =\) { $u }</var>
geometric-power = \(2^n\)
geometric-value = \(u_({ $n }) =\) { $gap }
threshold-least = El número mínimo es { $gap }. Escribe tus cálculos.
class-results-question-on-screen = Juega con cada { tower } e intenta batir tu propio récord. Tu récord se anota en la tabla.
class-results-best-on-screen = Mi récord
write-moves-question-on-screen =
    Lleva esta { tower } de { counted-pieces } de { $from } a { $to } con el menor número de movimientos. Juega en el
    tablero de abajo.
write-moves-hint-on-screen = ¿Dónde tienen que estar { es-los-demas-discos } cuando se mueve { es-el-disco-mayor }? Lléval{ es-o }s allí primero.
conjecture-question-on-screen =
    Lleva una { tower } de { $from } a { $to }. El menor número de movimientos que consigas con cada número de { pieces }
    se anota en la tabla.
test-it-hint-on-screen = ¿Dónde tienen que estar { es-los } otr{ es-o }s tres { pieces } cuando se mueve { es-el-disco-mayor }?
write-function-question-on-screen = { $tier ->
    [support] Escribe las dos líneas que faltan.
    [extension] Escribe la función de modo que su caso base sea <code>{ $n }</code> = 0, cuando no hay nada que mover. Solo debe tener una línea que imprima.
   *[core] Sin volver a mirar las líneas desordenadas, escribe la función completa, con su sangría. Añade comentarios que señalen el caso base y el caso recursivo.
}
neighbours-formula = La fórmula es \(a_n =\) { $gap }. Explica cómo la has obtenido.
neighbours-formula-answer = \(3^n - 1\)
formula-question-on-screen = Completa la tabla. Después compara sus números con las potencias de 2, y úsalo para hallar la fórmula.
conjecture-rule-answer-on-screen = Se acepta cualquier regla que encaje. «Sumar 2, luego 4, luego 6» predice 13. «El doble más uno» predice 15.
distance-answer-on-screen = { counted-moves }: { $path }. Vale cualquier camino igual de corto.
write-moves-title-on-screen = Juega la mejor solución
three-steps-hint-on-screen = En los pasos 1 y 3 se resuelve el mismo rompecabezas, pero más pequeño. ¿Cuántos movimientos necesitaste para ese tamaño?
threshold-hint-on-screen = En (a), despeja la potencia de 2 antes de tomar logaritmos. En (b), el bucle debe seguir mientras \(u\) no haya superado la cota.
induction-hint-on-screen = Supón que la fórmula vale para \(k\). Escribe la recurrencia para \(T_(k+1)\) y sustituye \(T_k\) por la fórmula.
easy-deal-question-on-screen = Forma una escalera en cualquier columna. Se puede hacer en { counted-moves }.
homework-heading = Tarea
homework-no-script =
    Esta página hay que abrirla en un navegador web. Si estás viendo una vista previa, descarga el archivo y ábrelo de
    nuevo. En un iPad o un iPhone, pide un enlace a tu profesor.
homework-pick-name = Elige tu nombre.
homework-choose = Elige…
homework-not-listed = Mi nombre no está en la lista
homework-type-name = Escribe tu nombre y tus apellidos.
homework-name-needed = Tu profesor necesita saber de quién es este trabajo. Por favor, indica tu nombre.
homework-begin = Empezar
homework-whose = { $name } ya ha empezado esta tarea en este dispositivo. ¿Eres tú?
homework-it-is-me = Sí, continuar
homework-not-me = No, no soy yo
homework-pupil = Este es el trabajo de { $name }.
homework-any-pupil = un alumno
homework-leave = Cambiar de alumno
homework-not-kept = Este navegador no puede guardar tu trabajo. Entrégalo antes de cerrar o recargar esta página.
homework-site-is-full = Tus respuestas son demasiado largas para que el sitio las guarde de una visita a otra. Entrega la tarea antes de cambiar de dispositivo.
homework-site-failed = El sitio no ha guardado tu trabajo.
homework-not-a-number = Escribe aquí un número.
homework-not-a-formula = Esto no se puede leer como una fórmula.
homework-how-to-type = Escribe 5^(n+2) para 5ⁿ⁺², y b_(n-1) para bₙ₋₁.
homework-read-as = Se lee así:
homework-chart = Una gráfica de los números de tu tabla.
homework-hand-in-heading = Cuando hayas terminado
homework-all-answered = Has respondido a todas las preguntas.
homework-unanswered = Preguntas que te faltan por responder: { $numbers }.
homework-hand-in = Entregar
homework-file-saved = Tus respuestas están en el archivo «{ $file }», entre tus descargas. Ahora envía ese archivo a tu profesor.
homework-as-text = Si solo puedes enviar texto, copia todo esto y pégalo en lugar del archivo.
homework-copy = Copiar el texto
homework-copied = Se ha copiado el texto.
homework-not-copied = El texto está seleccionado. Cópialo con el teclado o con el menú.
homework-sent = Tu trabajo se ha enviado a tu profesor.
homework-changed = Has cambiado una respuesta después de entregar la tarea. Entrégala otra vez para que tu profesor reciba el cambio.
board-how-to-play = Arrastra { es-un-disco }, o toca su { peg } y luego otra.
board-how-to-set = Arrastra { es-los-discos } para mostrar tu respuesta.
board-placed = { CAPITAL(es-el-disco) } { $piece } está { on } la { peg } { $peg }.
board-without-dragging = Responder sin arrastrar
board-where-is = { CAPITAL(piece) } { $piece }:
board-set = Esta es mi respuesta
board-clear = Borrar mi respuesta
board-sizes = Número de { pieces }:
board-best-counts = Se guarda tu mejor partida (movimientos: { $number }).
board-done = Has llegado a la meta.
board-enough = Ya has hecho todos los movimientos que se piden.
board-too-many = Esta partida es demasiado larga para guardarla. Por favor, empieza de nuevo.
board-again = Jugar otra vez
board-moves = Tus movimientos
practice-right = Es correcto.
practice-wrong = Todavía no es correcto.
practice-longer = Has llegado a la meta, pero hay un camino más corto.
practice-unsure = Esta respuesta no se puede comprobar aquí. Compárala con la solución.
practice-hint = Dame una pista
practice-hint-given = Pista:
practice-solution = Ver la solución
practice-solution-locks = Después ya no podrás cambiar tus respuestas a esta pregunta.
practice-solution-shown = Compara tus respuestas con la solución.
practice-answer = Respuesta:
marked-whose = Esta es la tarea corregida de { $name }.
marked-nothing = Tu tarea no se ha podido corregir. Por favor, ábrela y entrégala otra vez.
marked-no-score-yet = Tu profesor todavía tiene que mirar algunas de tus respuestas, así que aún no hay nota.
marked-right = Es correcto.
marked-longer = Has llegado a la meta, pero hay un camino más corto.
marked-wrong = No es correcto.
marked-empty = No hay respuesta.
marked-by-your-teacher = Tu profesor no ha corregido esta respuesta.
marked-marks = { $count } sobre { $most }
marked-model = Respuesta modelo:
marked-one-way = Uno de los caminos más cortos:
marked-game = Volver a ver la partida con { counted-pieces }: { $what }
marked-rule = La nota máxima es { $most }, y todas las preguntas cuentan lo mismo. Dentro de una pregunta, una partida o una explicación vale dos puntos, y cualquier otra respuesta vale uno. Una partida más larga de lo necesario recibe un punto. Las explicaciones solo cuentan cuando el profesor las ha corregido. Cuando la respuesta es un número de movimientos, solo el mínimo es correcto. En una tabla de intentos, el mejor intento cuenta como una partida.
marked-column = { $number }. { $title } (%)
game-unfinished = { counted-moves }, sin llegar a la meta
game-illegal = el movimiento { $number } incumple las reglas
marks-why-look = Estos alumnos aún no tienen nota. Puntúe sus respuestas más abajo. Si no hay ninguna que puntuar, decida usted la nota.
marks-so-far = Con los puntos obtenidos hasta ahora, la nota sería { $score } sobre { $most }.
marks-set-aside = Estos archivos no se han corregido:
marks-grid = Quién ha entendido qué
marks-grid-about =
    Abra un nombre o una puntuación para ver las respuestas y reproducir las partidas. Un guion indica que no hay
    respuesta, y ✎ indica una respuesta que debe puntuar usted.
marks-waiting = pendiente de que usted la puntúe
marks-whole-class = Toda la clase
marks-percent = { $count } %
marks-commonest = La respuesta incorrecta más frecuente en cada pregunta
marks-they-gave = Respondieron:
marks-longer-game = Llegaron a la meta, pero con demasiados movimientos.
marks-unfinished-game = Sus movimientos no llegaron adonde debían.
marks-to-score = Respuestas que debe puntuar usted
marks-to-score-about =
    Son las explicaciones y las respuestas cortas que podrían ser correctas de una forma que el solucionario no prevé. En
    cuanto puntúe una explicación de una pregunta, las explicaciones de esa pregunta contarán para todos, así que
    puntúelas todas.
marks-save = Usar mis puntuaciones
marks-scored = Ha puntuado { $count } de { $total }.
marks-not-used-yet = Las notas de esta página aún no incluyen estas puntuaciones.
marks-scores-file = mis-puntuaciones
marks-after-saving =
    En el estudio, este botón actualiza todas las notas. Fuera de él, guarda un archivo: vuelva a corregir el grupo con ese
    archivo, y las notas, los comentarios y el libro de calificaciones incluirán sus puntuaciones.
marks-files = Archivos para guardar y para enviar
marks-feedback-has-answers = Las páginas muestran las respuestas correctas.
homework-waiting = { $count ->
    [one] una respuesta a la pregunta { $numbers } está pendiente
   *[other] hay respuestas a las preguntas { $numbers } pendientes
} de su corrección
homework-missing = no se ha corregido ninguna entrega de estos alumnos de la lista de clase: { $names }
homework-not-counted = las notas no incluirán las explicaciones de { $count ->
    [one] la pregunta
   *[other] las preguntas
} { $numbers } hasta que usted las puntúe en «{ marks-to-score }»
homework-stale-scores = { $count ->
    [one] una de sus puntuaciones es de una respuesta que ha cambiado o no está aquí, así que no se ha usado
   *[other] { $count } de sus puntuaciones son de respuestas que han cambiado o no están aquí, así que no se han usado
}
homework-was-practice = esta tarea era para practicar, así que los alumnos podían comprobar sus respuestas y volver a intentarlo
hand-in-none = no es una entrega; el alumno debe pulsar «{ homework-hand-in }» y enviar el archivo o el texto que obtenga
hand-in-is-the-page =
    es la propia página de la tarea, que no contiene respuestas; el alumno debe pulsar «{ homework-hand-in }» y enviar el
    archivo que obtenga
hand-in-cut-short = falta una parte de la entrega; el alumno debe enviar todo el texto
hand-in-damaged = la entrega se ha modificado o está dañada; el alumno debe volver a entregar la tarea
hand-in-newer = la entrega se creó con una versión más reciente de este programa
hand-in-too-large = la entrega ocupa más de { $megabytes } MB
hand-in-too-many = el archivo contiene más de { $most } entregas
hand-in-foreign = es el trabajo de { $name } en una tarea distinta de la de este solucionario, o en una creada con otros ajustes
hand-in-repeated = hay más de una entrega; se ha corregido la más reciente, `{ $file }`, y no { $others }
hand-in-two-works =
    hay trabajos distintos con este nombre, quizá de dos dispositivos o de dos alumnos; se ha corregido el más reciente,
    `{ $file }`, y no { $others }
hand-in-other-name = el nombre que figura en la entrega es { $name }
hand-in-not-on-the-list = este nombre no está en la lista de clase
hand-in-shared = el mismo trabajo aparece también en lo entregado por { $names }
hand-in-namesake = este es `{ $file }`; otro trabajo lleva el mismo nombre y tiene su propia fila
key-too-large = ocupa más de { $megabytes } MB
key-is-the-pupils-page = esta es la página para los alumnos; el solucionario es el otro archivo, cuyo nombre termina en -key.html
key-unknown = este no es el solucionario de una tarea; el de una hoja impresa no sirve para corregir entregas
key-damaged = este solucionario está dañado; vuelva a crear la tarea con los mismos ajustes para obtener otro
key-newer = se creó con una versión más reciente de este programa
scores-unknown = este no es un archivo de puntuaciones guardado con «{ marks-save }»
request-needs-a-key = estos archivos son tareas entregadas por los alumnos, así que hace falta el solucionario de la tarea para corregirlos
request-no-hand-ins = ninguno de estos archivos es una entrega de la tarea de este solucionario; use el solucionario que se creó junto con el archivo de los alumnos
unusable-nothing-to-answer = ninguno de estos ejercicios tiene sitio para una respuesta
caution-left-to-the-teacher = en { $count ->
    [one] la pregunta
   *[other] las preguntas
} { $numbers } hay un hueco que el programa no puede corregir, así que los alumnos escribirán su respuesta y usted la puntuará
remark-homework = dé a los alumnos solo la tarea y guarde el solucionario, que necesitará para corregir lo que entreguen
remark-package =
    un paquete SCORM se corrige solo, así que contiene las respuestas y un alumno que se lo proponga puede encontrarlas:
    sirve para una tarea, pero no para un examen. Su nota no incluye las explicaciones. Se ha probado con un simulador de
    SCORM, pero no en un sitio real
warning-homework-language = la tarea está en un idioma ({ $code }) distinto del de estas notas y estos comentarios
scope-no-key = es el solucionario el que indica cómo se corrige una tarea
grades-fixed-sizes = un tamaño fijo no ha restado nada, y los programas de { counted-students } lo tienen; para cambiarlo, añada por ejemplo fixed-size=50 a los puntos
grades-nobody-solves = nadie ha resuelto el problema; compruebe que es el que usted propuso
grades-everyone = Toda la clase
grades-student = Estudiante
grades-id = Identificador
grades-score = Nota sobre { $most }
grades-by-size = Resultado según el número de { pieces }
feedback-title = { game-name }: comentarios sobre tu trabajo
feedback-score = <b>{ $score }</b> sobre { $most }
feedback-no-score-yet = Tu trabajo no se ha podido corregir automáticamente con seguridad, así que la nota la pondrá tu profesor. Puede que lo que sigue no le haga justicia.
feedback-file = Esta página trata de tu archivo <code>{ $file }</code>.
feedback-program-right =
    ¡Muy bien! En todas las pruebas, los movimientos de tu programa fueron válidos y no hizo más movimientos que la mejor
    solución conocida.
feedback-list-right = ¡Muy bien! Has resuelto el problema sin malgastar ningún movimiento.
feedback-what-went-wrong = Qué ha fallado
feedback-room-to-improve = Lo has resuelto, pero hay un camino más corto
feedback-smallest-wrong = El primer fallo aparece con { counted-pieces }
feedback-smallest-longer = Funciona, pero con { counted-pieces } hay un camino más corto
feedback-own-message = Este es el mensaje de error:
feedback-output-line = La línea { $number } de la salida de tu programa es:
feedback-list-line = La línea { $number } de tu archivo es:
feedback-better-line = El mejor movimiento en ese momento es:
feedback-printed = Esto es lo que imprimió tu programa:
feedback-handed-in = Esto es lo que contiene tu archivo:
feedback-cause = Por qué falla
feedback-source-line = La línea { $number } de tu programa es:
feedback-mended-line = Debería ser:
feedback-each-size = Todos los tamaños que se han corregido
mistakes-title = Los errores más frecuentes
mistakes-about = Estas diapositivas no nombran a nadie, así que se pueden mostrar a la clase.
mistakes-none = No hay ningún error que mostrar en los trabajos que tienen nota.
mistakes-answer = Mostrar la respuesta
mistake-made-by = Esto le ha pasado a { counted-students } de { $total }.
mistake-printed-by = Los movimientos de { counted-students } de { $total } son justo los de esta función.
mistake-caption = El problema consiste en { $task }. { $event }.
mistake-move = Movimiento { $number }: { $step }
mistake-at-the-end = Aquí terminan los movimientos
mistake-wrong-order = Los argumentos están desordenados
mistake-missing-call = Falta una llamada recursiva
mistake-base-case = El caso base está desplazado en uno
mistake-misplaced-move = El movimiento se hace a destiempo
mistake-larger-on-smaller = { $game ->
    [patience] Una carta no puede ir debajo de una carta más baja
   *[other] { CAPITAL(es-un-disco) } no puede ir sobre otr{ es-o } { piece } más pequeñ{ es-o }
}
mistake-not-there = { CAPITAL(es-el-disco) } que se quiere mover no está ahí
mistake-illegal = Un movimiento incumple las reglas
mistake-detour = Funciona, pero hay un camino más corto
mistake-wrong-peg = La { tower } acaba en el lugar equivocado
mistake-unfinished = Los movimientos se acaban antes de tiempo
mistake-fixed-size = El tamaño está fijado en el código
mistake-endless-recursion = La recursión no acaba nunca
mistake-endless-loop = El programa no se detiene nunca
mistake-compile-error = El programa no compila
mistake-crash = El programa termina con un error
mistake-which-line = ¿Qué línea tiene la culpa y cómo debería ser?
mistake-what-is-missing = ¿Qué línea falta y dónde va?
mistake-which-move = ¿Qué movimiento harías tú en lugar de este?
mistake-what-comes-next = ¿Cuál es el mejor movimiento desde aquí?
mistake-where-is-the-size = Esta función sirve para cualquier n. ¿De dónde debe salir n?
mistake-what-stops-it = Esta función sí termina. ¿Qué partes de la función lo garantizan?
mistake-when-to-stop = ¿Cómo puede saber un programa que este problema está terminado?
mistake-first-message = Esta función sí compila. ¿En qué se diferencia la tuya?
mistake-try-the-smallest = Este caso pequeño basta para verlo. ¿Qué hace con él cada línea de tu programa?
mistake-best-move = El mejor movimiento es: { $step }.
mistake-no-move-needed = Aquí no hace falta ningún movimiento, porque el problema ya está resuelto.
gradebook-filled = la columna «{ $column }» tiene ahora las notas de { counted-students }
gradebook-not-in-it = entregaron un trabajo, pero no corresponden a una sola fila del libro de calificaciones: { $names }
gradebook-no-work = están en el libro de calificaciones, pero no se encontró su trabajo, así que quedan como estaban: { $names }
gradebook-in-doubt = quedan para que usted los rellene tras revisarlos: { $names }
gradebook-replaced = se ha sustituido una nota anterior de { $names }
gradebook-kept = la celda contiene una palabra y no una nota, así que se ha conservado, en el caso de { $names }
gradebook-other-name = asociados por su número a una fila con otro nombre: { $names }
gradebook-other-maximum = las notas son sobre { $most }, pero el máximo del libro de calificaciones es { $theirs }
gradebook-no-maximum = no se ha podido leer la nota máxima del libro de calificaciones, así que las notas son sobre { $most }
gradebook-too-large = un libro de calificaciones puede ocupar como máximo { $megabytes } MB
gradebook-unknown = no es la hoja de calificaciones de Moodle, cuyas filas empiezan como «Participante 123», ni el libro de Canvas, que tiene las columnas Student e ID; use el archivo CSV tal como lo generó la plataforma
gradebook-no-grades = no tiene ninguna columna para una tarea calificada con puntos
gradebook-which-column = indique qué columna hay que rellenar: { $columns }
points-malformed = `{ $text }` no es un nombre con un porcentaje entero, como solved=60; los nombres son { $names }
command-malformed = escriba un programa y sus argumentos, con todas las comillas cerradas, en { $most } caracteres como máximo
command-needs-a-shell = ningún intérprete de órdenes ejecuta esto, así que `{ $sign }` no funcionaría; dé la compilación y la ejecución como dos órdenes
command-unknown-slot = { $slot } no significa nada; una orden puede llevar { $slots }
command-size-in-build = un programa se compila una vez para todos los tamaños, así que su compilación no puede llevar { $slot }
command-not-started = no se puede iniciar { $tool }: { $cause }
command-no-programs = ningún archivo tiene la extensión de un lenguaje de programación conocido aquí, como .py, .java o .c
command-sizes = los programas se ejecutan con entre 1 y { $most } piezas

## Por qué no es válido un movimiento

refusal = movimiento { $number }: { $reason }
illegal-no-such-peg = no existe la { peg } { $peg }
illegal-no-such-piece = no existe { es-el-disco } { $piece }
illegal-empty = la { peg } { $peg } está vacía
illegal-elsewhere = { es-el-disco } { $piece } está en la { peg } { $peg }, no en la { peg } { $named }
illegal-buried = { $game ->
    [patience] la carta { $piece } no está al final de su columna: tiene debajo la carta { $other }
   *[other] { es-el-disco } { $piece } está debajo { es-del } { piece } { $other }
}
illegal-same-peg = { es-el-disco } { $piece } ya está en la { peg } { $peg }
illegal-forbidden = la regla { rule-name } no permite mover de la { peg } { $from } a la { peg } { $to }
illegal-larger = { es-el-disco } { $piece } no puede ir { es-sobre } { es-el-disco } { $other }, que es { smaller }

## Resultados que se imprimen

check-line = línea { $number }: { $text }
check-better = mejor: { $step }
check-next = mejor movimiento para seguir: { $step }
check-bug = coincide con un programa en el que: { $bug }
check-assumed = se ha supuesto: { $assumptions }
check-file-column = archivo
check-verdict-column = resultado
check-moves-column = movimientos
check-notes-column = observaciones
check-with-bug = { $notes }; error probable: { $bug }
check-with-assumed = { $notes } [se ha supuesto: { $assumptions }]
check-summary = { counted-files }: { $verdicts }
check-needs-a-look = conviene revisarlo
check-count-to-look-at = { $count } por revisar
check-left-out = se han dejado fuera, por no ser trabajos de alumnos: { $files }
marks-illegal-move = Primer movimiento no válido
marks-first-detour = Primer rodeo
marks-shortest = Mínimo de movimientos conocido
marks-better-move = Un movimiento mejor
marks-bug = Error probable
marks-assumed = Lo que se supuso
census-shortest = mínimo
census-deals = repartos
census-summary = se puede ganar con { $count } { $count ->
    [one] reparto
   *[other] repartos
}: mediana { $median }; media { $mean }; suma { $sum }
census-extreme = { $end ->
   *[easiest] lo más fácil
    [hardest] lo más difícil
}: { counted-moves }, { $deals } { $deals ->
    [one] reparto
   *[other] repartos
}, como { $examples }

## Notas y advertencias

about-file = { $file }: { $what }
remark-dealt = el reparto es { $deal }
remark-assumed = se ha supuesto: { $assumptions }
remark-only-in-solve = su problema es el ejercicio «{ solve-title }»; los demás tratan del juego clásico
remark-level-kept = con un reparto barajado o con ejercicios elegidos, el nivel es «{ $level }»; elija el nivel «{ $usual }» para conservar la lección habitual de este juego
remark-classic-sheet = esta clase tiene la ficha clásica, porque sus plantillas la cambian o son anteriores a las tres fichas; elija una de ellas para tenerla en su lugar
remark-own-deals = el reparto de «{ solve-title }» no es el del problema, sino que se baraja para cada alumno; para dar el mismo a todos, escríbalo como inicio
warning-puzzle-not-on-sheet = su problema no está en la ficha; elija el ejercicio «{ solve-title }» para incluirlo
remark-only-the-size = de una torre sencilla, la ficha solo toma el tamaño, porque su mínimo de movimientos respondería a otras preguntas
warning-tasks-differ = las listas se han corregido con { $count } tareas distintas; indique el problema para corregirlas todas igual
warning-programs = algunos de estos archivos son programas y no se ha ejecutado ninguno; para ejecutarlos y corregirlos, use esto en un terminal: `{ $command }`
warning-no-feedback = Canvas no admite un archivo de comentarios para un texto escrito en línea, así que envíe usted su página a: { $names }
remark-shared-by-all = { $count ->
    [one] la pregunta { $numbers } es igual
   *[other] las preguntas { $numbers } son iguales
} para todos los alumnos
remark-shared-by-neighbours = algunos alumnos seguidos en la lista comparten { $count ->
    [one] la pregunta
   *[other] las preguntas
} { $numbers }
remark-shared = { $what }
remark-still-shared = { $what }, por falta de números o movimientos que puedan variar
remark-many-frames = este GIF tiene { $count } fotogramas y, al parecer, Presentaciones de Google rechaza los de más de { $most }; un vídeo MP4 no tiene ese límite
remark-wrong-program = los paneles muestran un programa erróneo que imprime exactamente estos movimientos; el del alumno puede estar escrito de otra forma
remark-log-scale = la escala es logarítmica, porque en una lineal 2ⁿ − 1 quedaría pegada al eje
warning-flattened = en esta escala, 2ⁿ − 1 queda pegada al eje; en una logarítmica se vería
warning-hard-to-play = un vídeo de { $width }×{ $height } a { $rate } fotogramas por segundo supera el nivel 5.1 de H.264, y muchos dispositivos no lo reproducirán; 3840×2160 a 30 queda dentro de ese nivel
warning-hurried = los rótulos cambiarán demasiado deprisa para leerlos; necesitan al menos { $count } segundos
remark-unproved = { counted-moves }: { $proof }
remark-solved = { counted-moves }, { $proof }
remark-finished = { counted-moves } tras { $played ->
    [one] el ya jugado
   *[other] los { $played } ya jugados
}, { $proof }
remark-moves-in-letters = las listas de movimientos se escriben con letras: { $letters } son { $names }
warning-old-player-script = su player.js es anterior a los paneles y a la elección de tamaño, así que el simulador no los incluye
warning-player-may-tell = su { $file } puede ser anterior al simulador para los alumnos; ábralo y compruebe que no muestra ni la solución ni el mínimo de movimientos
warning-hand-ins = estos archivos son tareas entregadas por los alumnos; corríjalas en «{ studio-output-grades }», con el solucionario de la tarea
warning-illegal = la lista se detiene en un movimiento no válido ({ $refusal })
warning-doubt = { check-needs-a-look }: { $cause }
warning-unfinished = la lista no llega a la meta; se dibuja hasta donde llega
warning-nothing-to-move = el inicio ya cumple la meta, así que no hay nada que mover; elija otra meta
warning-range-cut-short = el intervalo se ha acortado, porque la partida acaba en el movimiento { $last }
warning-missing-glyphs =
    no hay glifo para { $characters }, así que las imágenes muestran recuadros vacíos en su lugar; { advice-font }
warning-beyond-latin = pdfLaTeX no tiene glifos para { $characters }; compile con LuaLaTeX o XeLaTeX y una fuente que los tenga, o cree una figura en PDF
advice-font = la fuente incluida cubre los alfabetos latino, griego y cirílico, y puede usar una fuente propia
warning-no-effect = `{ $option }` no tiene efecto aquí: { $scope }
warning-format-unused = un recuento o una posición se imprimen tal cual, no como { $format }
scope-drawing = es para imágenes
scope-fixed-picture = el simulador se ajusta a su ventana y dibuja todas las piezas
scope-prose = este formato solo contiene datos
scope-discs = este juego no tiene discos
scope-spelling = en este idioma solo hay una grafía
scope-worded = este resultado no lleva palabras
scope-boards = este árbol no muestra tableros
scope-cards = es para un tablero de cartas
scope-pegs = es para discos en varillas
scope-marks = este resultado no muestra la flecha del último movimiento
scope-calls = este resultado no muestra llamadas de la recursión clásica
scope-code = este resultado no muestra código
scope-player = es para el simulador
scope-timed = el simulador tiene sus propios controles
scope-frames = un SVG animado no tiene fotogramas
scope-video = es para los vídeos MP4
scope-film-board = esta película no muestra el tablero
scope-graph-film = solo la película del grafo sigue una lista de movimientos
scope-growth-film = solo la película del crecimiento tiene otras curvas
scope-looping = la repetición de un vídeo se ajusta donde se reproduce
scope-powerpoint = es para un archivo de PowerPoint
scope-teaching = es para la presentación
scope-own-layout = la presentación compone sus propias diapositivas
scope-dots = es para PNG, JPEG y WebP
scope-clear = este formato siempre tiene fondo
scope-svg = es para SVG
scope-own-font = una figura de TikZ usa la fuente de su documento
scope-pages = este resultado no tiene páginas web
scope-sheets = el recortable siempre va a tamaño real
scope-white-paper = el papel es blanco, así que el tema oscuro se imprime en blanco y negro
scope-light-page = la tarea siempre está en una página blanca
scope-own-exercises = una hoja sobre una lista de movimientos es igual en todos los niveles
scope-own-puzzle = el mínimo de una torre normal revelaría respuestas, así que la hoja propone un inicio desordenado
scope-shuffling = aquí no se baraja nada
scope-par = si no se fija un mínimo, sirve cualquier reparto
scope-list = no hay ninguna lista de movimientos que leer
scope-listing = una posición o un intervalo se cuentan siempre desde el primer movimiento
scope-path = este grafo no muestra ningún camino
scope-chart = es para la gráfica
scope-time-view = es para la vista del tiempo
warning-unused-template = { $path } no sustituye a ninguna plantilla original, así que solo se usa si otra la incluye
warning-unused-messages = { $file } tiene mensajes que no sustituyen a ninguno original, así que solo se usan si se piden: { $names }
remark-untranslated = a { $file } le { $count ->
    [one] falta un mensaje, que queda
   *[other] faltan { $count } mensajes, que quedan
} en inglés, como { $names }
warning-other-catalogue = los cambios de su { $file } no se usan en este idioma; hágalos en { $wanted }
warning-own-wording = estas plantillas suyas llevan texto propio, que no se traduce: { $files }
warning-letter-is-a-place =
    como inicio o meta, la letra { $letter } es el lugar { $place } desde la izquierda, que se llama { $peg };
    para el que se llama { $letter }, escriba { $other }
warning-shared-peg-name = hay dos varillas que se llaman { $name }

## El estudio

studio-name = Estudio Hanói
studio-page-title = { $output } – Estudio Hanói
studio-separator = { clause-separator }
studio-quoted = «{ $text }»
studio-starting = Iniciando…
studio-no-script = El estudio necesita JavaScript.
studio-no-script-on-an-ipad = Un iPad no lo ejecuta en un archivo guardado, así que abra el estudio desde un enlace a un sitio web.
studio-too-old = Este navegador es demasiado antiguo para el estudio. Hace falta al menos Chrome o Edge 105, Firefox 126 o Safari 16.4.
studio-no-webassembly = WebAssembly está desactivado en este navegador, y el estudio lo necesita. Consulte a quien administra el ordenador, o pruebe con otro navegador.
studio-views = Qué crear
studio-outputs = De qué tipo
studio-puzzle = El problema
studio-options = Opciones
studio-command = Como comando
studio-copy-command = Copiar el comando
studio-about = Acerca de
studio-close = Cerrar
studio-about-purpose =
    Hojas de actividades, diapositivas, diagramas y corrección para enseñar las Torres de Hanói, el juego trilógico y el
    solitario Torre de Hanoy.
studio-about-offline =
    Todo ocurre en este único archivo, en este equipo. No necesita conexión ni puede establecerla, así que
    los nombres y los trabajos del alumnado no salen de aquí. Puede copiarlo en una unidad compartida o enviárselo a un colega.
studio-about-served =
    Todo ocurre en este equipo, en el programa que sirve esta página. Los nombres y los trabajos del alumnado no salen
    de aquí.
studio-about-address =
    La dirección guarda sus ajustes, así que se recuperan con un marcador o un enlace. Nunca guarda listas de clase,
    archivos de alumnos ni sus plantillas; vuelva a añadirlos tras recargar la página.
studio-about-licence =
    El programa tiene licencia MIT. Sus imágenes usan las fuentes Fira y DejaVu, que tienen sus propias licencias
    libres.
studio-about-translations =
    Las traducciones las ha escrito un modelo de lenguaje y no las han revisado hablantes nativos. Puede corregirlas
    en «{ studio-output-templates }».
studio-about-notices = Avisos de licencia

studio-view-play = Jugar
studio-view-handouts = Hojas
studio-view-slides = Diapositivas
studio-view-diagrams = Diagramas
studio-view-solutions = Soluciones
studio-view-marking = Corregir
studio-view-lesson = Lección
studio-output-player = Simulador
studio-output-player-about = Vea cómo se resuelve o deje que juegue un alumno. Se descarga como una página ligera que funciona sin conexión.
studio-output-worksheet = Hoja de actividades
studio-output-worksheet-about = Lista para fotocopiar, con sus soluciones.
studio-output-homework = Tarea en pantalla
studio-output-homework-about = Un solo archivo pequeño para toda la clase. Su solucionario se descarga a la vez y corrige las entregas, en «{ studio-view-marking }».
studio-output-kit = Recortable
studio-output-kit-about = Tablero y { pieces } a tamaño real. Imprímalo al 100 %.
studio-output-templates = Sus propios textos
studio-output-templates-about = Cambie cualquier frase de las hojas, del simulador o de la lección.
studio-output-talk = La presentación
studio-output-talk-about = Diapositivas que explican la idea, con notas sobre qué decir. En PowerPoint se puede editar todo el texto.
studio-output-animation = Animación
studio-output-animation-about = Un GIF para cualquier diapositiva, un vídeo que se puede pausar o un dibujo para una página web.
studio-output-film = Película
studio-output-film-about = Una película de menos de un minuto que explica una idea, con rótulos y sin sonido.
studio-output-slides = Diapositivas paso a paso
studio-output-slides-about = Un movimiento por clic.
studio-output-frames = Imágenes sueltas
studio-output-frames-about = Una imagen de cada posición, en un ZIP.
studio-output-talk-frames = La presentación en imágenes
studio-output-talk-frames-about = Una imagen de cada diapositiva de la presentación, en un ZIP.
studio-output-tree = Árbol de recursión
studio-output-tree-about = Cómo se divide el juego en juegos más pequeños.
studio-output-growth = Crecimiento
studio-output-growth-about = Lo rápido que crece 2ⁿ − 1.
studio-output-key-idea = La idea clave
studio-output-key-idea-about = { lesson-key-idea-about }
studio-output-strip = Paso a paso
studio-output-strip-about = Todas las posiciones, en una cuadrícula.
studio-output-board = Una posición
studio-output-board-about = El tablero al inicio o tras cualquier movimiento.
studio-output-graph = Grafo de posiciones
studio-output-graph-about = Todas las posiciones de hasta seis { pieces } y el camino entre ellas.
studio-output-solution = La solución
studio-output-solution-about = La solución más corta o, si ha dado una lista de movimientos, la mejor forma de terminarla.
studio-output-deal = Repartir el solitario
studio-output-deal-about = Un reparto para jugar con cartas de verdad.
studio-output-census = Dificultad de los repartos
studio-output-census-about = Todos los repartos del solitario, contados según su mínimo de movimientos.
studio-output-marks = Corregir un grupo
studio-output-marks-about = Cada lista de movimientos se corrige según el problema. Abra un nombre para ver dónde está el fallo.
studio-output-grades = Notas y comentarios
studio-output-grades-about = Una nota y una página por estudiante, su libro de calificaciones rellenado y diapositivas con los errores más frecuentes.
studio-output-lesson = La lección completa
studio-output-lesson-about =
    Una guía con tiempos, una presentación, tres hojas con sus soluciones, un tique de salida y un recortable. Descomprima
    el archivo y abra index.html.

studio-action-download = Descargar
studio-action-print = Imprimir
studio-action-copy = Copiar
studio-action-enlarge = Ampliar
studio-downloaded = Se ha descargado { $name }
studio-copied = Copiado
studio-cannot-copy = Este navegador no permite copiar aquí.
studio-drawing = Creando la vista previa
studio-preparing = Creando el archivo
studio-cancel = Cancelar
studio-cancelled = Detenido. La vista previa no está actualizada.
studio-try-again = Reintentar
studio-use-classic = Usar el juego clásico
studio-copy-link = Copiar enlace
studio-link-copied = Se ha copiado un enlace a estos ajustes
studio-skip = Saltar al resultado
studio-unused = Aquí no se usan estos ajustes del problema: { $names }.
studio-link-without-files = Se ha copiado un enlace a estos ajustes. No incluye su lista ni sus archivos, así que envíelos también.
studio-how-to-print = El menú del navegador no puede imprimir esta vista previa. Cierre esta ventana y use el botón Imprimir del estudio o pulse Ctrl+P (⌘P en un Mac).
studio-positions-reset = Se han restablecido el inicio y la meta. «Atrás» lo deshace.
studio-from-list = Se usa su lista de movimientos
studio-nothing-left-heading = No queda nada por jugar
studio-nothing-left = El problema ya está resuelto.
studio-nothing-left-by-list = Su lista de movimientos llega a la meta. Bórrela para ver la solución más corta.
studio-clear-list = Borrar la lista de movimientos
studio-other-task = ¿Es correcto el problema? La mayoría de estas listas resuelven otro: { $puzzle }.
studio-use-other-task = Corregir con ese
studio-other-puzzle = Esta lista se corrige según el problema que se muestra, pero corresponde a otro: { $puzzle }.
studio-use-other-puzzle = Usar ese problema
studio-use-deal = Usar este reparto como problema
studio-show-me = Mostrar
studio-updated = { $output }: la vista previa está lista.

studio-own-puzzle = { counted-pieces }, { $pegs } { pegs }{ $rule ->
    [free] {""}
   *[other] , regla { rule-name }
}
studio-engine-died =
    El motor del estudio se ha detenido, quizá por falta de memoria. Ya se ha reiniciado; inténtelo de nuevo o pida
    algo más pequeño.
studio-server-gone =
    El programa que sirve esta página no responde. Vuelva a ejecutar «hanoi studio»; sus ajustes seguirán
    aquí.
studio-garbled-call = la página ha enviado algo que este motor no entiende; recárguela
studio-too-much-output = son más de { $megabytes } MB, el máximo que admite una página; elija solo algunos movimientos
studio-text-cut = Esto es solo el principio. La descarga lo incluye todo.
studio-deck-slide = Diapositiva
studio-deck-back = Diapositiva anterior
studio-deck-on = Diapositiva siguiente
studio-deck-place = { $number } de { $count }
studio-deck-place-cut = { $number } de { $count } (hay más)
studio-site-back = ← Volver a la portada
studio-templates-heading = Dígalo a su manera
studio-templates-step-1 = Descargue las plantillas y descomprímalas.
studio-templates-step-2 =
    Abra es.ftl en un editor de texto. Contiene todas las frases: cambie las que quiera. Los demás archivos
    definen el diseño.
studio-templates-step-3 =
    Añada la carpeta, o solo es.ftl, en «{ studio-option-templates }». Se usará en la hoja de actividades, el recortable, el simulador, la corrección y
    la lección.
studio-marking-heading = Suelte aquí las listas de movimientos de su grupo
studio-marking-how =
    Un archivo por alumno: la salida de un programa, una lista tecleada, una hoja de cálculo guardada como CSV o una partida guardada
    en el simulador.
studio-marking-homework = Para una tarea hecha en pantalla, dé las entregas y el solucionario de la tarea.
studio-marking-private = Los archivos no salen de este equipo.
studio-marking-example = Probar con un grupo de ejemplo
studio-marking-programs = Algunos de estos archivos son programas, y el estudio nunca ejecuta un programa. Para ejecutarlos y corregirlos, use este comando en un terminal:

studio-automatic = Automático
studio-fewer = Menos
studio-more = Más
studio-span-first = Desde
studio-span-last = Hasta
studio-span-to = a
studio-shuffle = Barajar
studio-clear = Borrar
studio-open-file = Abrir un archivo…
studio-open-files = Elegir archivos…
studio-open-folder = Elegir una carpeta…
studio-drop-here = Suelte aquí archivos o una carpeta.
studio-files-chosen = Archivos elegidos: { $count }
studio-bring-back = Recuperar lo anterior
studio-dropped-as = El archivo se ha puesto en «{ $use }».
studio-files-added = Se han añadido a los archivos que ya había ({ $count }). Para otra clase, borre antes la selección.
studio-file-too-long = Se está usando { $name }. Es demasiado largo para mostrarlo aquí.
studio-file-not-text = Se está usando { $name }.
studio-no-file = Ninguno elegido
studio-one-file-only = Aquí va un solo archivo. Para revisar muchas listas de movimientos, use «{ studio-view-marking }».
studio-one-of-each = Varios de estos archivos sirven para «{ $use }». Dé solo uno.
studio-no-files = No había archivos del tipo adecuado.
studio-cannot-read = El navegador no ha podido leer esos archivos.
studio-cannot-drop-folder = Este navegador no puede abrir una carpeta que se suelta en la página. Pulse «{ studio-open-folder }», o suelte los propios archivos o un archivo ZIP.
studio-too-deep = Hay más de { $most } niveles de carpetas. Elija la carpeta que contiene los archivos.
studio-too-many-files = Son más de { $most } archivos. Elija la carpeta de un solo grupo cada vez.
studio-too-many-bytes = Son más de { $megabytes } MB en total. Quite los archivos más grandes.
studio-fold-ends = Inicio y meta
studio-fold-rule = Regla y nombres de las { pegs }
studio-fold-list = Usar una lista de movimientos
studio-fold-reading = Ajustar la lectura
studio-fold-reading-changed = La lectura está corregida a mano
studio-fold-exercises = Elegir los ejercicios
studio-fold-more = Más opciones
studio-fold-more-in-use = Más opciones ({ $count } en uso)
studio-editor-piece = { CAPITAL(piece) } { $piece }, en la { peg } { $peg }. Se mueve con las flechas izquierda y derecha.
studio-editor-peg = Poner en la { peg } { $peg }
studio-editor-moved = { CAPITAL(es-el-disco) } { $piece } está ahora en la { peg } { $peg }.
studio-moves-read = Los primeros movimientos, tal como se han leído
studio-doubt = { report-needs-a-look }: { $doubt }.
studio-names-read = Los nombres, tal como se han leído
studio-assumed = Se ha supuesto: { $assumptions }.

studio-option-lang = Idioma
studio-option-game = Juego
studio-option-discs = { CAPITAL(pieces) }

studio-option-pegs = { CAPITAL(pegs) }
studio-option-rule = Movimientos permitidos
studio-option-rule-hint = Adyacente: solo a una vecina. Cíclica: solo a la siguiente, y de la última a la primera.
studio-option-start = Inicio
studio-option-start-hint = Elija una { peg } o mueva { es-los-discos }: arrastre un{ es-o }, o tóquel{ es-o } y toque luego su sitio.
studio-option-start-written = El inicio, por escrito
studio-option-goal = Meta
studio-option-goal-written = La meta, por escrito
studio-option-goal-in-deal = Columna final
studio-option-goal-in-census = Columna final
studio-option-seed = Reparto
studio-option-seed-hint = La misma palabra o número da el mismo reparto. En blanco y con nueve cartas, sale el de 1909.
studio-option-seed-in-deal = Reparto
studio-option-seed-in-deal-hint = La misma palabra o número da el mismo reparto.
studio-option-seed-in-worksheet = Otra serie de preguntas
studio-option-seed-in-worksheet-hint = La misma palabra o número da la misma serie.
studio-option-par = Mínimo de movimientos
studio-option-par-hint = De 15 a 25 va bien para una clase. La mayoría de los repartos necesitan más de 100.
studio-option-peg-names = Nombres de las { pegs }
studio-option-peg-names-hint = Desde la izquierda, separados por comas.
studio-option-peg-names-example = izquierda, centro, derecha
studio-option-moves = Movimientos que se juegan
studio-option-moves-hint =
    Pegue o suelte los movimientos de un alumno o la salida de un programa. Sustituyen a la solución más corta.
studio-option-moves-example = A C, A B, C B…
studio-option-pattern = Cómo se escribe un movimiento
studio-option-pattern-hint = Ponga {"{from}"}, {"{to}"}, {"{disc}"}, {"{step}"} o {"{skip}"} donde vayan los valores.
studio-option-pattern-example = {"{from} va hacia {to}"}
studio-option-fields = Orden de los valores de un movimiento
studio-option-fields-hint = Use step (paso), disc (disco), from (origen), to (destino) y skip (omitir).
studio-option-fields-example = from, to, disc
studio-option-disc-order = Cómo se numeran { es-los-discos }
studio-option-run = Qué partida, si hay varias
studio-option-theme = Colores
studio-option-size = Tamaño en píxeles
studio-option-size-example = 960x540
studio-option-title = Título
studio-option-no-captions = Sin rótulos
studio-option-blank = En blanco, para que lo completen los alumnos
studio-option-flat = Imágenes planas
studio-option-flat-hint = Para programas que dibujan mal las formas. No se pueden editar y no se mueven.
studio-option-width = Ancho impreso
studio-option-width-example = 84mm
studio-option-width-hint = La figura se recompone para ese ancho, sin texto de menos de 7 puntos.
studio-option-dpi = Puntos por pulgada
studio-option-dpi-example = 300
studio-option-transparent = Sin fondo
studio-option-live-text = Palabras como texto editable
studio-option-font = Su propia fuente
studio-option-font-hint = Un archivo .ttf u .otf. La fuente incluida suple lo que le falte.
studio-option-font-bold = La negrita de su fuente
studio-option-font-bold-hint = Un segundo archivo, para los títulos y los números.
studio-option-general = Para cualquier número de { pieces }, con la recurrencia
studio-option-palette = Sus propios colores
studio-option-palette-example = accent = #0b62a4
studio-option-palette-hint = Uno por línea: paper, ink, accent, wood, o una lista para pieces o curves.
studio-option-look = Dibujar el tablero como
studio-option-suit = Palo
studio-option-no-marks = Sin la flecha del último movimiento
studio-option-function = Nombre de la función
studio-option-args = Orden de sus argumentos
studio-option-signature = La función de su curso
studio-option-signature-example = hanoi(n, { role-from }, { role-to }, { role-spare })
studio-option-signature-hint = El código, las llamadas y los árboles se escriben con sus nombres y en su orden.
studio-option-signature-in-check = La función de su curso
studio-option-signature-in-check-hint = El error de un programa se muestra en esta función.
studio-option-code = Lenguaje del código
studio-option-args-in-check = Qué son sus argumentos
studio-option-args-in-check-hint = Solo si sus nombres no lo aclaran: n, from, spare, to.
studio-option-base = Se detiene en n =
studio-option-range = Solo estos movimientos
studio-option-with = Junto al tablero
studio-option-at = Tras el movimiento
studio-option-at-in-solve = Solo la posición tras el movimiento
studio-option-at-example = Ninguno
studio-option-steps = Fotogramas por movimiento
studio-option-move-time = Segundos por movimiento
studio-option-move-time-example = Automático
studio-option-duration = Segundos en total
studio-option-duration-example = Automático
studio-option-fps = Fotogramas por segundo
studio-option-topic = Tema
studio-option-discs-in-film = { CAPITAL(pieces) } en la película
studio-option-choose = Dejar que el alumno elija el número de { pieces }
studio-option-no-hints = Simulador sin pistas
studio-option-pupil = Para los alumnos: sin ver la solución, y el mínimo de movimientos queda oculto hasta resolverlo
studio-option-practice = Para practicar: comprobar cada respuesta al momento
studio-option-practice-hint = Los alumnos reciben una pista y, después, la solución. Sin esta opción, la página web no contiene las respuestas.
studio-option-copies-in-homework = Versiones
studio-option-copies-in-homework-hint = El nombre que escribe el alumno decide cuál le toca. Con una lista de clase, cada alumno tiene la suya.
studio-option-distinct-in-homework = Variar las preguntas todo lo posible
studio-option-distinct-in-homework-hint = Añada a los alumnos nuevos al final de la lista, para que el nuevo solucionario siga sirviendo para los demás.
studio-option-key = El solucionario de la tarea
studio-option-key-hint = Solo para tareas hechas en pantalla.
studio-option-scores = Sus puntuaciones de las explicaciones
studio-key-too = Se han descargado { $name } para los alumnos y { $key } para usted. Guarde ese solucionario: con él se corrigen las entregas.
studio-marks-used = Sus puntuaciones ya están incluidas en las notas, los comentarios y el libro de calificaciones.
studio-option-once = Reproducir una vez, no en bucle
studio-option-columns = Tableros por fila
studio-option-depth = Niveles visibles
studio-option-boards = Mostrar el tablero en cada casilla
studio-option-totals = Sumar cada nivel
studio-option-no-path = Sin el camino más corto
studio-option-up-to = Número máximo de { disc }s
studio-option-view = Mostrar
studio-option-scale = Escala
studio-option-compare = Comparar con
studio-option-rate = Movimientos por segundo
studio-option-paper = Papel
studio-option-large-print = Letra grande
studio-option-spelling = Grafía en inglés
studio-option-templates = Sus plantillas
studio-option-logo = Logotipo del centro
studio-option-logo-hint = Una imagen PNG, JPEG, GIF o WebP.
studio-option-level = Nivel
studio-option-tier = Hoja
studio-option-tier-in-lesson = Hojas
studio-choice-tier-support = Refuerzo: con primeros pasos y recortables
studio-choice-tier-core = General
studio-choice-tier-extension = Ampliación: con un problema abierto
studio-unchosen-tier-in-worksheet = Clásica: otras preguntas
studio-option-minutes = Minutos de la sesión
studio-option-minutes-example = 45 en primaria; si no, 60
studio-option-exercises = Ejercicios
studio-option-exercises-hint = Salen en el orden en que los marque. Si no marca ninguno, dependen del nivel.
    Los de sus plantillas aparecen al final.
studio-option-copies = Versiones distintas
studio-option-distinct = Preguntas distintas para compañeros contiguos
studio-option-distinct-hint = Reparta las hojas en orden. Si añade un alumno al final, no cambia ninguna otra hoja.
studio-option-answer-grid = Soluciones breves, con una fila por alumno
studio-option-split = Un archivo para cada alumno
studio-option-split-hint = La descarga es un ZIP con archivos para subir al aula virtual. No contiene respuestas.
studio-option-roster = Una hoja con nombre para cada alumno
studio-option-roster-hint = Cada alumno recibe sus propias preguntas y un código que remite al solucionario.
studio-option-roster-example = Un nombre por línea, o suelte una lista de clase (Excel, Calc o CSV)
studio-option-name-columns = Columnas que forman un nombre
studio-option-name-columns-hint = Si los nombres de arriba están mal, escriba los encabezados o los números de las columnas, por ejemplo 2,1.
studio-option-name-columns-example = Se deducen de los encabezados
studio-option-squares = Cuadrados, para guillotina
studio-option-count = Solo el número de movimientos
studio-option-whole = Empezar con los movimientos de la lista
studio-option-lists = Archivos de los alumnos
studio-option-lists-in-grade = Archivos de los alumnos
studio-option-lists-in-grade-hint = El archivo ZIP de Moodle o Canvas, o un archivo o una carpeta por alumno.
studio-option-gradebook = Su libro de calificaciones
studio-option-gradebook-hint = La hoja de calificaciones de Moodle o el libro de Canvas, en CSV. Se rellena una copia.
studio-option-gradebook-column = La columna que se rellena
studio-option-gradebook-column-example = Su encabezado, o una parte
studio-option-out-of = La nota máxima
studio-option-out-of-example = 100, o la del libro
studio-option-points = Lo que da cada resultado
studio-option-points-example = solved=75,wrong-peg=50
studio-option-points-hint = En porcentaje, para shortest (óptimo), solved (resuelto), wrong-peg (otro destino), unfinished (sin terminar) o illegal (no válido).
studio-option-own-task = Dejar que cada archivo fije su problema
studio-option-own-task-hint =
    Úselo con partidas de distinto tamaño. Una lista que resuelva otro problema se dará entonces por buena.
studio-option-cards = Cartas
studio-option-format = Tipo de archivo
studio-option-part = Qué páginas

studio-choice-game-towers = Torres
studio-choice-game-trilogic = Trilógico
studio-choice-game-patience = Solitario
studio-choice-rule-free = Libre
studio-choice-rule-adjacent = Adyacente
studio-choice-rule-cyclic = Cíclica
studio-choice-goal-any = Cualquiera
studio-choice-disc-order-from-1 = { CAPITAL(es-el-disco-menor) } es { es-el } 1
studio-choice-disc-order-from-0 = { CAPITAL(es-el-disco-menor) } es { es-el } 0
studio-choice-disc-order-largest-first = Primero { es-el-disco-mayor }
studio-choice-theme-colour = Color
studio-choice-theme-mono = B/N
studio-choice-theme-dark = Oscuro
studio-choice-look-pegs = Varillas
studio-choice-look-wood = Un juguete de madera
studio-choice-look-triangle = Triángulo
studio-choice-look-cards = Cartas
studio-choice-suit-clubs = ♣ Tréboles
studio-choice-suit-diamonds = ♦ Diamantes
studio-choice-suit-hearts = ♥ Corazones
studio-choice-suit-spades = ♠ Picas
studio-choice-with-tree = El árbol de recursión
studio-choice-with-stack = La pila de llamadas
studio-choice-with-code = El código
studio-choice-with-output = Lo que se ha impreso
studio-choice-with-binary = El movimiento en binario
studio-choice-with-graph = El grafo de posiciones
studio-choice-code-python = Python
studio-choice-code-java = Java
studio-choice-code-c = C
studio-choice-code-javascript = JavaScript
studio-choice-code-pseudocode = Pseudocódigo
studio-choice-view-chart = Gráfica
studio-choice-view-doubling = El doble
studio-choice-view-time = Tiempo
studio-choice-topic-key-idea = La idea clave
studio-choice-topic-recursion = El árbol de recursión
studio-choice-topic-doubling = El doble más uno
studio-choice-topic-growth = Cómo crecen los movimientos
studio-choice-topic-binary = Contar en binario
studio-choice-topic-graph = El grafo de posiciones
studio-choice-topic-legend = La leyenda
studio-choice-scale-linear = Lineal
studio-choice-scale-log = Logarítmica
studio-choice-compare-four-pegs = Cuatro varillas
studio-choice-compare-five-pegs = Cinco varillas
studio-choice-compare-adjacent = La regla adyacente
studio-choice-compare-cyclic = La regla cíclica
studio-choice-compare-square = n²
studio-choice-paper-a4 = A4
studio-choice-paper-letter = Carta
studio-choice-spelling-disc = disc
studio-choice-spelling-disk = disk
studio-choice-level-primary = Primaria: las reglas
studio-choice-level-secondary = Secundaria: el patrón
studio-choice-level-programming = Programación: recursividad
studio-choice-level-university = Universidad: demostraciones
studio-choice-level-sequences = Bachillerato: sucesiones
studio-choice-level-club = Club: el juego en sí
studio-choice-part-sheets = Hojas
studio-choice-part-key = Solucionario

studio-format-png = Imagen PNG
studio-format-svg = Dibujo SVG
studio-format-jpg = Imagen JPEG
studio-format-webp = Imagen WebP
studio-format-tex = TikZ, para LaTeX
studio-format-tex-in-worksheet = LaTeX
studio-format-gif = GIF
studio-format-mp4 = Vídeo MP4
studio-format-svg-in-animate = SVG animado
studio-format-pdf = PDF
studio-format-html = Página web, para imprimir
studio-format-html-in-homework = Página web, para enviar
studio-format-scorm = Paquete SCORM, para Moodle o Canvas
studio-format-docx = Word
studio-format-pptx = PowerPoint
studio-format-text = Texto
studio-format-dot = Graphviz
studio-format-json = JSON
studio-format-csv = Hoja de cálculo (CSV)
studio-format-xlsx = Libro de Excel
studio-format-pairs = Pares: A C
studio-format-book = Como en 1909: 3 hacia C
studio-format-rows = Como en la mesa
studio-format-position = En una línea
studio-format-table = Tabla
studio-format-histogram = Barras
studio-format-zip-in-check = Informes (ZIP)

## Por qué no se puede atender una petición

request-no-such-option = { $job } no tiene ninguna opción `{ $option }` de ese tipo
request-no-such-format = { $job } no puede generar { $format }
request-conflict = `{ $option }` no se puede usar con `{ $other }`
request-needs = `{ $option }` necesita `{ $other }`
request-not-a-choice = `{ $text }` no está entre { $choices }
request-no-such-language = no hay catálogo para `{ $text }`; elija entre { $choices }, o ponga { $text }.ftl entre sus plantillas
request-not-a-number = `{ $text }` no es un número
request-not-a-whole-number = `{ $text }` no es un número natural, o es demasiado grande
request-out-of-range = debe estar entre { $least } y { $most }
request-not-a-range = indique el primero y el último, empezando por el menor
request-not-a-size = escriba el ancho y el alto en píxeles, por ejemplo 960x540
request-not-a-length = escriba una longitud con su unidad, por ejemplo 84mm, 8.4cm, 3.3in o 240pt
request-cannot-choose = el alumno puede elegir de 1 a { $most } piezas, si el inicio y la meta no son posiciones
request-not-a-time = escriba segundos, como 0.5, o milisegundos, como 500ms
request-par-needs-patience = el mínimo sirve para elegir un reparto, así que es solo para el solitario
request-par-needs-usual-rules = el mínimo solo se conoce con tres columnas y la regla libre
request-no-deal-with-par =
    ningún reparto de { $cards } cartas tiene una solución mínima de { $first } a { $last } movimientos; van de { $least } a { $most }
request-fields-incomplete = un movimiento necesita `to`, y además `from` o `disc`
request-cannot-read = no se puede leer { $file }: { $cause }
request-no-lists = no hay listas de movimientos que corregir
request-too-many-lists = son más de { $most } archivos; corrija la carpeta de un solo grupo cada vez
request-too-many-students = son más de { $most } estudiantes; califique una parte del grupo cada vez
request-class-unopened = { $file }: { $cause }; si su equipo puede descomprimirlo, use esa carpeta
request-cannot-run = solo la línea de órdenes puede ejecutar programas
request-added-twice = dos de los archivos que se añaden se llaman { $file }
request-too-many-frames = son { $count } archivos, y el límite con este tamaño es { $most }; { advice-part }
request-too-tall-to-list = los movimientos se enumeran hasta con { $most } piezas; con { $pieces } solo se pueden contar
request-tall-tower-needs-pegs = con más de { $most } piezas, el inicio y la meta deben ser varillas de un tablero que tenga de 3 a 8
request-no-such-move = no existe el movimiento { $number }: la solución tiene { counted-moves }
request-no-such-range = los movimientos se numeran del 1 al { $count }
request-blank-text = solo se puede dejar en blanco una imagen
request-chart-only = las otras curvas y la tabla de valores son de la gráfica, no de las vistas del doble ni del tiempo

## Por qué no se puede leer una lista de movimientos

read-error-on-line = línea { $line }: { $what }
read-error-with-hint = { $what } ({ $hint })
read-empty = el archivo está vacío
read-binary = no es un archivo de texto
read-unsupported = este archivo es de tipo { $kind }, que no se puede leer
read-damaged = este archivo { $kind } está dañado o incompleto
read-unpacks-too-large = al descomprimirlo, el archivo supera el límite de { $megabytes } MB
read-too-many-files = el archivo comprimido contiene más de { $most } archivos
read-too-many-words = el archivo tiene más de { $most } palabras distintas
read-locked = el archivo tiene contraseña, o se comprimió de una forma que aquí no se puede abrir
archive-too-deep = este archivo comprimido está dentro de otros { $most }; descomprímalo primero
archive-empty = el archivo comprimido no contiene ningún trabajo que corregir
read-not-run = este cuaderno se guardó sin ninguna salida
read-source = esto es el código fuente de un programa, y no los movimientos que imprime
read-too-many-bytes = el archivo supera el límite de { $megabytes } MB
read-too-many-tokens = el archivo tiene más de { $most } palabras, números y signos
read-too-many-lines = el archivo tiene más de { $most } líneas
read-too-many-moves = el archivo tiene más de { $most } movimientos
read-no-moves = no se ha encontrado ningún movimiento
read-disc-first-or-last = los números podrían ser disc, from, to (disco, origen, destino), o bien from, to, disc
read-runs = el archivo contiene { $count } { $count ->
    [one] partida
   *[other] partidas
}: { $runs }
read-run = { counted-moves } desde la línea { $line }
read-pegs-unlike-others = parece un movimiento, pero no nombra las varillas como los demás
read-parts-unlike-others = parece un movimiento, pero no tiene el mismo número de partes que los demás
read-may-be-a-move = podría ser uno de los movimientos o solo un comentario sobre ellos
read-several-at-once = aquí se mueven varios { disc }s a la vez
read-direction-in-doubt = el texto no aclara en qué sentido va este movimiento
read-peg-order-in-doubt = los nombres de las varillas no aclaran su orden
read-three-pegs = se nombran tres varillas, sin decir entre cuáles dos es el movimiento
read-only-directions = se dice hacia qué lado va un { disc }, pero no a qué { peg }
read-steps-out-of-order = los movimientos no siguen el orden de sus números
read-no-match = ninguna línea tiene la forma `{ $pattern }`
read-tellings-differ = los movimientos aparecen dos veces, y las dos listas difieren aquí
read-positions-differ = esta posición no resulta de los movimientos que la acompañan
read-missing-column = la tabla no tiene la columna `{ $column }`
read-empty-cell = a este movimiento le falta `{ $column }`
read-open-quote = en esta fila hay unas comillas sin cerrar
read-place-is-covered = ya hay otra cosa sobre `{ $place }`
read-piece-too-high = ninguna pieza tiene un número mayor que { $most }
read-unknown-peg = `{ $name }` no es una de las varillas que usan los demás movimientos
read-not-one-move-on = esta posición no está a un movimiento de la anterior
read-moves-left-out = aquí faltan algunos movimientos
hint-save-as-text = guarde los movimientos como texto sin formato o CSV
hint-run-the-notebook = ejecute sus celdas y vuelva a guardarlo
hint-run-the-program = ejecute el programa y guarde lo que imprime
hint-may-be-a-loop = un programa que imprime tanto puede estar en un bucle infinito
hint-write-one-a-line = escriba uno por línea, como `A C` o `Mover { disc } 1 de A a C`{ $comments ->
    [true] ; las líneas que empiezan por # se omiten
   *[false] {""}
}
hint-give-the-fields = indique el orden de los valores de un movimiento
hint-choose-a-run = elija qué partida usar, de la 1 a la { $count }
hint-mend-or-skip = corrija la línea, o ponga # delante para omitirla
hint-mend-or-name-pegs = corrija la línea, o indique los nombres de las varillas desde la izquierda
hint-give-the-whole-list = proporcione la lista completa
hint-write-like-the-others = escríbalo como `{ $pattern }`, o ponga # delante para omitirlo
hint-give-a-pattern = indique cómo se escribe un movimiento: `{ $pattern }` o `{ $other }`
hint-name-the-pegs = indique los nombres de las varillas desde la izquierda
hint-keep-one-list = quite la que no haya que corregir
hint-one-at-a-time = escriba cada movimiento de cada { disc }
hint-add-the-column = añádala o corrija su encabezado
pattern-too-long = un patrón puede tener { $most } caracteres como máximo
pattern-unknown-slot = { $slot } no es {"{from}"}, {"{to}"}, {"{disc}"}, {"{step}"} ni {"{skip}"}
pattern-slot-twice = { $slot } aparece dos veces en el patrón
pattern-incomplete = un patrón necesita {"{to}"}, y además {"{from}"} o {"{disc}"}

## Por qué no se puede plantear o resolver un problema

because = { $cause }
setup-not-a-game = `{ $text }` no es towers, trilogic ni patience
setup-not-a-rule = `{ $text }` no es free, adjacent ni cyclic
setup-not-a-peg = `{ $text }` no es una varilla: las varillas se nombran de la A a la H
setup-not-a-piece = `{ $text }` no es una pieza: las piezas se numeran del 1 al { $most }
setup-piece-twice = el { $piece } aparece dos veces en la posición
setup-piece-missing = falta el { $piece } en la posición
setup-uneven-rows = la fila { $row } tiene { $count } { $count ->
    [one] carta
   *[other] cartas
}, pero la primera tiene { $width }
setup-pegs-out-of-range = un tablero tiene de 3 a { $most } montones, no { $count }
setup-stacks-out-of-range = { setup-pegs-out-of-range }; en una posición se separan con barras, como en 3,2,1//
setup-too-many-pieces = un juego tiene como máximo { $most } { pieces }, no { $count }
setup-card-too-high = las cartas de un palo llegan al { $most }, no al { $card }
setup-no-smallest-piece = falta { es-el-disco } 1 en { $position } (para un reparto de cartas, elija el solitario)
setup-ends-differ = el inicio { $start } y la meta { $goal } deben tener { es-los } mism{ es-o }s { pieces } y el mismo número de { pegs }
setup-pieces-differ = la posición { $position } tiene { counted-pieces }, no { $asked }
setup-pegs-differ = la posición { $position } tiene { $count } { pegs }, no { $asked }
setup-no-deal = el reparto de 1909 tiene 9 cartas; para { $cards }, indique un reparto o baraje uno
setup-start-off-the-board = el inicio es { $peg }, pero el tablero solo tiene { $pegs } montones (necesita { $needed })
setup-goal-off-the-board = la meta es { $peg }, pero el tablero solo tiene { $pegs } montones (necesita { $needed })
solve-unreachable = la meta es inalcanzable: no se llega a ella desde el inicio con movimientos válidos
solve-too-large =
    demasiado grande para explorarlo: este problema no tiene fórmula y sus posiciones no caben en los 256 MB disponibles;
    pruebe con menos piezas
solve-deal-size = un reparto tiene de 1 a { $most } cartas, no { $cards }
solve-census-size = se pueden probar todos los repartos de 1 a { $most } cartas, no de { $cards }
solve-census-goal = la meta de un recuento de repartos es A, B, C o any
solve-tower-too-tall = se calculan torres de hasta { $most } piezas, no de { $pieces }
solve-no-such-board = un tablero tiene de 3 a { $most } varillas, entre ellas la de inicio y la de meta
solve-no-formula = no se conoce ninguna fórmula para la regla { rule-name } con { $pegs } varillas; solo se pueden explorar torres pequeñas
catalogue-unknown-name = línea { $line }: este mensaje no dispone de `{ $name }`
catalogue-syntax = línea { $line }: no se puede leer «{ $problem }»; un mensaje es su nombre, luego = y luego su texto, con todas las llaves cerradas y las líneas siguientes sangradas
catalogue-too-deep = línea { $line }: un mensaje puede tener como máximo { $most } llaves o paréntesis de apertura
catalogue-too-long = `{ $name }`, con los mensajes que cita, tiene más de { $most } partes entre llaves

## Por qué no se puede dibujar una imagen

limit-moves = son { $count } movimientos, y el límite es { $most }; { advice-part }
limit-slides = son { $count } diapositivas, y el límite es { $most }; { advice-part }
limit-frames = son { $count } fotogramas, y el límite es { $most }; use menos fotogramas por movimiento o { advice-part }
advice-part = muestre solo algunos movimientos, por ejemplo del 1 al 100
limit-megapixels = son { $count } millones de píxeles en total, y el límite es { $most }; elija un tamaño menor o solo algunos movimientos
limit-pixels = son { $count } píxeles, y el límite es { $most }; use SVG o PDF, o elija un tamaño
limit-strip-moves = son { $count } movimientos en una sola tira, y el límite es { $most }; muestre solo algunos, por ejemplo del 1 al 31
limit-graph-moves = son { $count } movimientos en un solo grafo, y el límite es { $most }; muestre solo algunos
limit-bars = son { $count } barras, y el límite es { $most }; con más, las primeras no llegan a verse
limit-title = el título tiene { $count } caracteres, y el límite es { $most }; acórtelo
limit-name = un nombre tiene { $count } caracteres, y el límite es { $most }; acórtelo
limit-nodes = ese árbol supera el límite de { $most } nodos; muestre menos niveles
limit-size = una imagen mide de { $least } a { $most } píxeles de lado, no { $width }x{ $height }
limit-video = ese vídeo ocuparía más de { $most } MB; elija un tamaño menor o solo algunos movimientos
limit-width = una figura mide de { $least } a { $most } mm de ancho
limit-resolution = la resolución va de { $least } a { $most } puntos por pulgada
limit-steps = un movimiento ocupa de 1 a { $most } fotogramas, no { $steps }
limit-duration = una animación dura de { $least } a { $most } segundos
limit-film-moves = son { $count } movimientos en una película, y el límite es { $most }
limit-move-time-in-video = con { $steps } de los { $rate } fotogramas por segundo del vídeo para cada movimiento, un movimiento dura de { $least } a { $most } segundos
limit-move-time = con { $steps } { $steps ->
    [one] fotograma
   *[other] fotogramas
}, un movimiento dura de { $least } a { $most } segundos (los navegadores necesitan 0,02 s por fotograma)
limit-growth = el crecimiento se muestra hasta un número de { disc }s entre 1 y { $most }, no { $count }
limit-rate = el ritmo va de 0,000001 a 10^18 movimientos por segundo, no { $rate }
limit-kit = un recortable tiene de 1 a { $most } piezas, no { $count }
misfit-no-such-move = no existe el movimiento { $number }: la partida tiene { $count } { $count ->
    [one] movimiento válido
   *[other] movimientos válidos
}
misfit-no-such-range = no existen los movimientos { $first }..{ $last }: se numeran del 1 al { $count }
misfit-triangle-pegs = un triángulo tiene 3 esquinas, no { $pegs }; dibuje el tablero con varillas
misfit-triangle-unsorted = en el triángulo, una pieza ocultaría a otra menor que tiene debajo; dibuje el tablero con varillas o cartas
misfit-too-many-cards = un palo tiene { $most } cartas, no { $count }; dibuje el tablero con varillas
misfit-arguments = los argumentos deben ser n, from, to y (si quiere) spare, una vez cada uno y en cualquier orden
misfit-output-in-player = el reproductor no tiene panel para la salida; las animaciones, las diapositivas y los fotogramas sí lo tienen
misfit-code-needs-spare = el código de un lenguaje real pasa también la { peg } auxiliar, así que los argumentos deben incluir spare
misfit-not-a-name = en el código, `{ $name }` debe ser una sola palabra, de letras y cifras, que no nombre ninguna otra cosa
misfit-base-case = el caso base es 0 o 1, no { $base }
misfit-panels-on-blank = los paneles revelarían la respuesta de un tablero en blanco; quite una de las dos opciones

misfit-panel-needs-recursion =
    el panel «{ $panel }» sigue la recursión clásica, que mueve una torre entera con tres varillas y la regla libre
    en 2^n - 1 movimientos, y estos movimientos no son esos; el panel del árbol sirve para cualquier lista
misfit-no-key-idea = la idea clave necesita una solución mínima que mueva una torre entera de dos o más piezas; con una regla especial, debe haber tres varillas
misfit-film-size = en esta película caben de { $least } a { $most } { pieces }, no { $count }
misfit-film-needs-tower = esta película mueve una { tower } entera de una { peg } a otra; solo la película del grafo admite otro inicio u otra meta
misfit-film-needs-usual-rules = las películas tratan de tres { pegs } y la regla libre
misfit-no-legend-of-cards = el solitario no tiene leyenda; elija las Torres de Hanói o el juego trilógico
misfit-too-narrow =
    con { $width } mm, parte del texto de esta figura tendría menos de 7 puntos; necesita unos { $needed } mm, nombres más cortos o menos contenido
misfit-no-width-fits = parte del texto de esta figura quedaría por debajo de 7 puntos con cualquier ancho de hasta { $most } mm; necesita nombres más cortos, o menos contenido
misfit-no-tree = no hay movimientos válidos, así que no hay árbol
misfit-no-video = esta copia del programa se compiló sin la característica `video`, así que no puede crear un MP4; cree un GIF en su lugar
misfit-no-graph = el grafo se dibuja con entre 1 y { $most } piezas ordenadas en 3 varillas, y el problema es este: { $puzzle }

## Por qué no se puede usar una plantilla

template-no-folder = no se pueden leer las plantillas de { $path }: { $cause }
template-unreadable = no se puede leer la plantilla { $path }: { $cause }
template-too-large = no se puede leer { $path }: una plantilla puede ocupar { $megabytes } MB como máximo
template-not-text = no se puede leer la plantilla { $path }: no es texto
template-catalogue = { $path }, { $cause }
template-mistake = { $path }: { $problem }
template-mistake-on-line = { $path }, línea { $line }: { $problem }
template-too-much-work = la plantilla hace demasiado trabajo (más de { $most } instrucciones); busque un bucle largo
template-too-deep = una expresión, o una cadena de `elif`, puede tener como máximo { $most } pasos; divídala
template-page-too-large = la página ocupa más de { $megabytes } MB
template-cannot-join = los scripts se unen en uno solo, así que escriba cada importación como `import {"{"} nombre {"}"} from "./archivo.js";` y ponga `export` delante de una declaración
template-no-module = no hay ningún script { $name } que importar
template-too-many-modules = una página puede importar { $most } scripts como máximo
helper-too-many-calls = un ejercicio puede llamar a sus funciones auxiliares { $most } veces como máximo
helper-too-many-pieces = aquí, un problema que no sea una torre entera puede tener { $most } piezas como máximo
helper-too-many-moves = se pueden enumerar { $most } movimientos como máximo; pida uno de ellos con move(number)
helper-no-such-move = la solución más corta tiene { counted-moves }
helper-no-such-scramble = un inicio desordenado tiene de 2 a { $most } piezas, y un mínimo entre 1 y el de la torre entera
helper-nothing-to-pick = no hay nada entre lo que elegir
template-detail = { $kind }: { $detail }
template-culprit = { $kind } en `{ $culprit }`
