### Todas as frases que o programa mostra, em Fluent (https://projectfluent.org).
###
### Para reescrever uma, altere o que vem depois do "=". A sua cópia só precisa conter as mensagens que você alterar.
### { $name } é um valor que o programa preenche, e { name } é outra mensagem deste arquivo.
### Toda mensagem também dispõe de $game (towers, trilogic ou patience) e de $spelling (que só serve para o inglês).
### As mensagens das páginas web podem conter tags HTML.
### Para um novo idioma, copie este arquivo com o código desse idioma, por exemplo it.ftl.
###
### Esta tradução foi escrita por um modelo de linguagem e não foi revisada por falantes nativos.

## Os nomes das coisas

language = pt
language-name = Português
# Para os corretores ortográficos do Word e do PowerPoint.
document-language = pt-BR
game-name = { $game ->
   *[towers] Torre de Hanói
    [trilogic] O Jogo Trilógico
    [patience] Paciência Torre de Hanoy
}
disc = disco
piece = { $game ->
   *[towers] { disc }
    [trilogic] peça
    [patience] carta
}
pieces = { piece }s
peg = { $game ->
   *[towers] pino
    [trilogic] canto
    [patience] coluna
}
pegs = { peg }s
# As frases supõem que estes três nomes são femininos.
tower = { $game ->
   *[towers] torre
    [trilogic] pirâmide
    [patience] sequência
}
on = em
largest = maior
smallest = menor
smaller = menor
rule-name = { $rule ->
   *[free] livre
    [adjacent] adjacente
    [cyclic] cíclica
}
# Concordância com disco, peça ou carta. pt-o serve de artigo e de terminação, como em outr{ pt-o }s.
pt-o = { $game ->
   *[towers] o
    [trilogic] a
    [patience] a
}
pt-um = { $game ->
    [towers] um
   *[other] uma
}
pt-dois = { $game ->
    [towers] dois
   *[other] duas
}
pt-ele = { $game ->
    [towers] ele
   *[other] ela
}
pt-ao = { $game ->
    [towers] ao
   *[other] à
}
pt-o-disco = { pt-o } { piece }
pt-um-disco = { pt-um } { piece }
pt-os-discos = { pt-o }s { pieces }
pt-o-maior = { pt-o } { largest }
pt-o-menor = { pt-o } { smallest }
pt-os-outros = { pt-o }s outr{ pt-o }s
pt-o-maior-disco = { pt-o } { largest } { piece }
pt-o-menor-disco = { pt-o } { smallest } { piece }
pt-os-outros-discos = { pt-os-outros } { pieces }
pt-todos = tod{ pt-o }s
# Onde fica o que acaba de ser movido. Vem sempre seguido de "de", como em { pt-em-cima } d{ pt-ele }.
pt-em-cima = { $game ->
    [patience] abaixo
   *[other] em cima
}
# Concordância com pino, canto ou coluna. pt-o-lugar também serve de artigo e de terminação.
pt-o-lugar = { $game ->
    [patience] a
   *[other] o
}
pt-um-pino = { $game ->
    [patience] uma
   *[other] um
} { peg }
pt-dois-pinos = { $game ->
    [patience] duas
   *[other] dois
} { pegs }
pt-o-pino = { pt-o-lugar } { peg }
pt-do-pino = d{ pt-o-pino }
pt-no-pino = n{ pt-o-pino }
pt-outro-pino = outr{ pt-o-lugar } { peg }
pt-no-terceiro-pino = n{ pt-o-lugar } terceir{ pt-o-lugar } { peg }
pt-vazio = vazi{ pt-o-lugar }

## A história e as regras, em todas as páginas

level-primary = Aprendendo o jogo
level-secondary = Descobrindo o padrão
level-programming = Recursão
level-university = Recorrências e demonstrações
level-sequences = Sequências
level-club = { $game ->
   *[towers] Padrões escondidos
    [trilogic] A contagem do Toymaker
    [patience] Sorte ou habilidade?
}
history = { $game ->
   *[towers] Édouard Lucas inventou este quebra-cabeça em 1883. O objetivo é levar a torre inteira para outro pino.
    [trilogic]
        Em <i>The Celestial Toymaker</i>, uma história de <i>Doctor Who</i> de 1966, o Doutor é obrigado a jogar este jogo.
        Uma pirâmide, fatiada em dez peças, deve ser remontada em outro canto de um tabuleiro triangular, sem nenhum movimento a mais.
    [patience]
        Este jogo de cartas estava na moda em 1909 e é descrito em <i>A New Book of Patience Games</i>. As cartas do 2 ao 10
        de um naipe são embaralhadas e distribuídas em três fileiras de três. O objetivo é formar uma <em>sequência</em>: uma coluna em ordem,
        com a maior carta no alto.
}
rule-one = { $game ->
    [patience] Mova uma carta de cada vez, do pé de uma coluna para o pé de outra.
   *[other] Mova { pt-um-disco } de cada vez, sempre do topo de uma pilha.
}
rule-two = { $game ->
    [patience] Uma carta só pode ir para uma coluna vazia ou ficar abaixo de uma carta maior. “Abaixo” é o lugar seguinte da coluna, na mesa.
   *[other] Nunca ponha { pt-um-disco } maior em cima de { pt-um-disco } menor.
}
rule-adjacent = Aqui, { pt-um-disco } só pode ir para { pt-um-pino } vizinh{ pt-o-lugar }.
rule-cyclic-named =
    Aqui, { pt-um-disco } só pode ir para { pt-o-pino } logo à direita, ou d{ pt-o-lugar } últim{ pt-o-lugar } { peg } de volta para { $first }.
rule-cyclic = Aqui, { pt-um-disco } só pode ir para { pt-o-pino } da letra seguinte, ou d{ pt-o-lugar } últim{ pt-o-lugar } { peg } de volta para A.
aim-any = pôr { pt-todos } { pt-os-discos } em ordem em { pt-um-pino } qualquer
aim-peg = pôr { pt-todos } { pt-os-discos } em ordem { pt-no-pino } { $peg }
aim-position = chegar à posição final
illegal-other = isso desrespeita as regras
alt-logo = O logotipo da escola
alt-temple = Um templo com cúpula. Dentro dele há três agulhas, e a primeira sustenta { $count } discos de ouro.
alt-blank-board = Um tabuleiro vazio para desenhar.
alt-stack = { pt-o-pino } { $peg } { $count ->
    [0] está { pt-vazio }
   *[other] tem { $pieces }
}
alt-board = De { $game ->
    [patience] cima para baixo
   *[other] baixo para cima
}: { $stacks }.

## A moldura de uma folha de atividades

sheet-key-title = { $title }: respostas
sheet-spare-page = Espaço para rascunho
sheet-key = Gabarito
sheet-name = Nome
sheet-class = Turma
sheet-date = Data
sheet-code =
    Esta função imprime os movimentos que levam <code>{ $n }</code> { pieces } de <code>{ $from }</code> para
    <code>{ $to }</code>.
sheet-list-aim = Uma pessoa está tentando { $aim }.
sheet-list-whole = Ela parte desta posição e faz os movimentos abaixo.
sheet-list-part = Esta é a posição logo antes do movimento { $number }. Os próximos movimentos dessa pessoa estão abaixo.
sheet-list-pieces = O número antes da seta indica { pt-o-disco }.
sheet-goal = Objetivo
sheet-primary-aim = { $game ->
   *[towers] Você consegue levar a torre inteira para outro pino? O jogo tem duas regras.
    [trilogic] O Doutor precisa levar a pirâmide para outro canto, sem desperdiçar nenhum movimento. O jogo tem duas regras.
    [patience] Ponha as cartas em ordem em uma só coluna, começando pela maior carta. Isso se chama <em>sequência</em>. Cada coluna começa no alto e termina no pé.
}
sheet-version = Versão { $code }
sheet-page = Página { $page } de { $pages }
sheet-cut-outs = Peças para recortar
sheet-cut-outs-use = Recorte { pt-os-discos } e use-{ pt-o }s para testar suas respostas.
tier-support = Apoio
tier-core = Regular
tier-extension = Aprofundamento

## Os exercícios. Cada dica vai para as orientações ao professor.

rules-title = As regras
rules-aim = Leve a { tower } inteira { pt-do-pino } { $from } para { pt-o-pino } { $to }.
rules-start = Comece assim
rules-finish = Termine assim
alt-arrow = { $board } Uma seta vai de { $from } para { $to }.
rules-allowed = Pode
rules-forbidden = Não pode
rules-hint = Mostre os dois movimentos com o kit.

legal-title = Pode ou não pode?
legal-question = Cada seta mostra um movimento. Esse movimento é permitido? Circule sim ou não.
legal-yes = Sim
legal-no = Não
legal-hint = Qual { piece } está se movendo? Onde { pt-ele } iria parar?

next-position-title = O que vem depois?
next-position-question = Faça o movimento. Desenhe { pt-todos } { pt-os-discos } no tabuleiro vazio.
next-position-move = Mova { pt-o } { $step }.
next-position-hint = Só { pt-um-disco } muda de lugar. Copie primeiro { pt-os-outros-discos }.

strip-title = Conte a história
strip-question = Você deve { $aim }. Use exatamente { counted-moves }. Desenhe o tabuleiro depois de cada movimento.
strip-first-board = Início
strip-later-board = Após o movimento { $number }
strip-hint = Jogue com o kit e depois desenhe. Qual { piece } precisa chegar primeiro ao destino?

tries-title = Sua vez
tries-question =
    Leve uma { tower } inteira de { $from } para { $to } e conte seus movimentos. Depois, tente de novo. Você consegue usar menos movimentos?
pieces-heading = { CAPITAL(pieces) }
tries-first = 1ª tentativa
tries-second = 2ª tentativa
tries-third = 3ª tentativa
tries-best = Meu recorde
tries-answer = o mínimo é { $count }
tries-hint = Volte ao jogo com { pt-dois } { pieces }. Para onde { pt-o-menor-disco } deve ir, para que { pt-o } outr{ pt-o } { piece } possa chegar ao destino?

table-title = Conte os movimentos
table-question =
    Comece com uma { tower } { pt-no-pino } { $from }. Qual é o menor número de movimentos necessário para levá-la até
    { pt-o-pino } { $to }?
table-fewest = Mínimo de movimentos
table-hint = Jogue com até quatro { pieces }. Depois, observe as diferenças entre os números.

pattern-title = Descubra a regra
pattern-question = Como você pode calcular cada número de movimentos a partir do número anterior?
pattern-answer = Basta dobrar o número anterior e somar um. Por exemplo, 2 × { $before } + 1 = { $after }.
pattern-hint = Compare cada número com o dobro do anterior.

predict-title = Faça uma previsão
predict-question = Para mover uma { tower } de { counted-pieces }, são necessários { $gap } movimentos.
predict-hint = Continue a tabela. O que aparece ao somar 1 a cada número?

per-disc-title = Qual { piece } trabalha mais?
per-disc-question =
    Mova uma { tower } de { counted-pieces } com o mínimo de movimentos. Quantas vezes cada { piece } da tabela se move?
    { CAPITAL(pt-o-disco) } { $smallest } é { pt-o-menor-disco }.
per-disc-piece = { CAPITAL(piece) }
per-disc-times = Vezes que se move
per-disc-hint = Marque com risquinhos enquanto um colega joga.

plot-title = Faça o gráfico
plot-question =
    Marque no gráfico o mínimo de movimentos (eixo vertical) em função do número de { pieces } da { tower } (eixo horizontal),
    de 1 a { counted-pieces }.
plot-shape = Os pontos estão sobre uma reta? Descreva a forma do gráfico.
plot-answer = Não. A curva fica cada vez mais inclinada, e cada aumento é o dobro do aumento anterior.
plot-chart = Uma curva crescente que passa por { $counts }.
plot-axes = Eixos vazios, com { pieces } na horizontal e movimentos na vertical.
plot-hint = Onde ficaria o próximo ponto?

explain-title = Explique por quê
explain-question =
    { CAPITAL(pt-o-maior-disco) } está prestes a ir de { $from } para { $to }. O que teve de acontecer antes, e o que
    falta fazer depois? Use isso para explicar como o número de movimentos muda quando você acrescenta { pt-um-disco }.
explain-answer =
    Primeiro, { pt-todos } { pt-os-outros-discos } precisam ir para { $spare }: é o mesmo jogo, com { pt-um-disco } a menos. Depois,
    { pt-o-maior-disco } se move uma vez. Por fim, { pt-os-outros-discos } vão de { $spare } para { $to }: é o jogo menor
    de novo. Isso dá o dobro do número anterior de movimentos, mais um.
explain-hint = Segure { pt-todos } { pt-os-outros-discos } junt{ pt-o }s e mova-{ pt-o }s como um bloco só.

legend-title = O fim do mundo
legend-question =
    Diz a lenda que monges estão movendo uma torre de 64 { disc }s de ouro e que o mundo vai acabar quando eles terminarem.
    Eles fazem um movimento { $pace ->
        [one] por segundo
       *[other] a cada { $pace } segundos
    }. Um ano tem { $seconds } segundos. De quantos movimentos eles precisam, e cerca de
    quantos anos isso vai levar?
legend-powers = Uma dica: cada número de movimentos é uma potência de 2 menos um.
legend-answer = \(2^64 - 1 =\) { $moves } movimentos.<br>São { $years } anos: cerca de { $billions } bilhões.
legend-hint = Escreva o total usando uma potência de 2 antes de pegar a calculadora.

illegal-move-title = Encontre o movimento proibido
illegal-move-question =
    Parta desta posição e siga os movimentos abaixo. “{ $from }&nbsp;→&nbsp;{ $to }” significa: mova { pt-o-disco }
    { $game ->
        [patience] do pé
       *[other] de cima
    } { pt-do-pino } { $from } para { pt-o-pino } { $to }. Qual é o primeiro movimento que desrespeita as regras, e por quê?
illegal-move-answer = Movimento { $number }: { $reason }.
illegal-move-hint = Monte a posição com o kit.

solve-title = { $game ->
    [patience] Jogue a partida
   *[other] Ache o caminho mais curto
}
solve-question = A partir desta posição, você deve { $aim }.
solve-par = Existe uma solução que tem <b>{ $count }</b> { pt-movimentos }. Você consegue achar uma tão curta assim? Para cada movimento, escreva { pt-o-pino } de saída e { pt-o-pino } de chegada.
solve-proved = Nenhuma solução é mais curta.
solve-opening = A solução completa é longa. Escreva só o começo ({ counted-moves }) da melhor solução que você encontrar.
solve-length = { counted-moves }{ $proved ->
    [false] {" "}(a melhor conhecida; não se provou que é mínima)
   *[true] {""}
}
solve-opening-answer = Este é o começo de uma solução de { $length }.
solve-answer = Aceite qualquer solução válida de { $length }.
solve-hint = Onde { pt-os-outros-discos } precisam estar quando { pt-o-maior-disco } se move?

call-tree-title = Complete a árvore de chamadas
call-tree-question =
    Preencha a árvore de { $call }. Em cada quadro, escreva os argumentos da chamada e o movimento que ela imprime.
    Numere os movimentos na ordem em que são impressos.
call-tree-move = { $from } para { $to }
call-tree-filled = A árvore completa. Seus movimentos, em ordem, são { $moves }.
call-tree-blank = Uma árvore de quadros vazios, em três níveis, para preencher.
call-tree-hint = Preencha um nível por vez. Numere os movimentos por último, da esquerda para a direita.

stack-title = A pilha de chamadas
stack-question =
    { $call } está em execução e, neste instante, imprime o movimento número { $number }. Liste as chamadas que já começaram e
    ainda não retornaram. Comece pela chamada mais antiga, que fica na base da pilha. Podem sobrar linhas.
stack-innermost = { $call }, que imprime { $from } → { $to }
stack-hint =
    A própria chamada inicial imprime o movimento 8. Os movimentos de 1 a 7 vêm da sua primeira chamada recursiva, e os de 9 a 15,
    da segunda.

output-title = Preveja a saída
output-question = Sem executar o código, escreva o que { $call } imprime. Podem sobrar quadros.
output-hint = Escreva primeiro o movimento do meio.

bug-title = Encontre o bug
bug-question =
    Um aluno copiou a função, mas trocou a ordem dos argumentos em uma das chamadas recursivas. Na versão dele,
    { $call } imprime isto:
bug-which-line = Qual chamada recursiva está errada, e o que o aluno escreveu?
bug-which-call = { $number ->
    [1] A primeira chamada:
   *[other] A segunda chamada:
}
bug-line = Linha { $number }:
bug-hint =
    O primeiro movimento só depende da primeira chamada recursiva. Mas um primeiro movimento certo não prova nada, então confira
    também o movimento 2.

recurrence-title = Uma recorrência
recurrence-question =
    Seja \(T_n\) o número mínimo de movimentos para levar uma { tower } de \(n\) { pieces } para
    { pt-outro-pino }. Escreva uma recorrência para \(T_n\) e explique por que nenhuma solução pode ser melhor. Depois,
    expanda-a para obter uma fórmula fechada.
recurrence-answer =
    Base: \(T_0 = 0\), logo \(T_1 = 1\). Quando { pt-o-maior-disco } se move pela primeira vez, { pt-os-outros }
    \(n - 1\) { pieces } estão { pt-todos } { pt-no-terceiro-pino }, o que exige pelo menos \(T_(n-1)\) movimentos. Após o último movimento
    d{ pt-o-maior-disco }, { pt-os-outros } precisam se juntar a { pt-ele }, o que exige pelo menos mais \(T_(n-1)\). Esses movimentos bastam, logo
    \[T_n = 2T_(n-1) + 1\] Expandindo, \[T_n = 4T_(n-2) + 2 + 1 \\ = ... \\ = 2^n T_0 + 2^(n-1) + ... + 2 + 1 \\ = 2^n - 1\] Isso dá { $counts }, …
recurrence-hint = Substitua \(T_(n-1)\) por \(2T_(n-2) + 1\) e repita o processo. Que soma aparece?

induction-title = Indução
induction-question = Prove por indução que sua fórmula para o mínimo de movimentos vale para todo \(n\).
induction-answer =
    Afirmação: \(T_n = 2^n - 1\). Base: \(T_1 = { $first } = 2^1 - 1\).<br>Passo indutivo: suponha
    que \(T_k = 2^k - 1\). Então \[T_(k+1) = 2T_k + 1 \\ = 2(2^k - 1) + 1 \\ = 2^(k+1) - 1\] Logo, a afirmação vale para todo \(n >= 1\).
induction-hint = Use a recorrência no passo indutivo.

binary-title = Pule para o meio
binary-question =
    Uma { tower } de { counted-pieces } vai de { $from } para { $to } com o mínimo de movimentos. Sem listar os
    movimentos, use os algarismos binários de { $number } para achar o movimento { $number } e desenhe a posição depois dele.
binary-answer =
    \({ $number } = { $digits }_2\). O 1 mais à direita indica o que se move: { $step }. Leia os algarismos a partir
    d{ pt-o-maior-disco }. Um 1 põe { pt-o-disco } no seu destino, e { pt-os-discos } menores vêm { pt-do-pino } auxiliar. Um 0 deixa
    { pt-o-disco } na sua origem, e { pt-os-discos } menores seguem para { pt-o-pino } auxiliar.
binary-hint = O primeiro algarismo diz se { pt-o-maior-disco } já se moveu.

variants-title = Outras regras
variants-question = Em cada caso, encontre uma recorrência e o mínimo de movimentos.
variants-adjacent =
    (a) Só são permitidos movimentos entre { $a } e { $b } e entre { $b } e { $c }. Leve
    { counted-pieces } de { $a } para { $c }.
variants-adjacent-answer =
    { CAPITAL(pt-o-maior-disco) } dá dois passos, e { pt-os-outros-discos } atravessam o tabuleiro três vezes: \(a_n = 3a_(n-1) + 2\), com
    \(a_0 = 0\). Isso dá { $counts }. Logo, \(a_n = 3^n - 1\) e \(a_({ $n }) = { $count }\).
variants-cyclic =
    (b) Só são permitidos movimentos de { $a } para { $b }, de { $b } para { $c } e de { $c } para { $a }. Leve
    { counted-pieces } de { $a } para { $b }.
variants-cyclic-answer =
    Seja \(q_n\) o mínimo de movimentos para um passo no ciclo, e \(r_n\) o mínimo para dois, com \(q_0 = r_0 = 0\).
    { CAPITAL(pt-os-outros-discos) } precisam abrir caminho a cada passo d{ pt-o-maior-disco }, logo \(q_n = 2r_(n-1) + 1\) e
    \(r_n = 2r_(n-1) + q_(n-1) + 2\). Assim, \(r\) vale { $twos } e \(q\) vale { $ones }. Logo, \(q_({ $n }) = { $count }\).
variants-four =
    (c) Há quatro { pegs }, e vale mover de qualquer { peg } para qualquer outr{ pt-o-lugar }. Leve { counted-pieces } de { pt-um-pino } para outr{ pt-o-lugar }. Você
    pode supor que o melhor é começar guardando parte d{ pt-os-discos } em uma só pilha.
variants-four-answer =
    Guarde \(k\) { pieces } usando quatro { pegs }, mova o resto usando três e traga de volta { pt-o }s \(k\) { pieces }. Assim, \(f_n\) é o mínimo, para
    \(0 <= k < n\), de \(2f_k + 2^(n-k) - 1\), com \(f_0 = 0\). Isso dá { $counts }.
    Logo, \(f_({ $n }) = { $count }\). (Bousch provou em 2014 que esse é o mínimo possível.)
variants-hint = Acompanhe { pt-o-maior-disco }. A regra cíclica pede duas sequências numéricas.

distance-title = Distância no grafo
distance-graph =
    Cada vértice é uma posição de três { pieces }. O rótulo do vértice indica { pt-o-pino } de cada { piece }, d{ pt-o-maior }
    para { pt-o-menor }. Cada aresta é um movimento.
distance-question = Determine a distância de <b>{ $from }</b> a <b>{ $to }</b> e dê um caminho mínimo.
distance-answer = { counted-moves }: { $path }. Aceite qualquer caminho de mesmo comprimento.
distance-picture = O grafo triangular das 27 posições, com { $from } e { $to } circulados.
distance-hint = Há duas rotas entre os cantos do grafo. Teste as duas.

follow-title = Siga os movimentos
follow-question = { $number ->
    [0] Copie a posição inicial.
   *[other] Desenhe a posição depois do movimento { $number }.
}
follow-hint = Marque cada movimento assim que o fizer com o kit.

mistake-title = Encontre o erro
mistake-question = Qual é o primeiro movimento que desrespeita as regras, e por quê? Qual seria o melhor movimento no lugar dele?
mistake-best = Um dos melhores movimentos é levar { pt-o } { $step }.
detour-title = É o caminho mais curto?
detour-question =
    Estes movimentos vão em direção ao objetivo pelo caminho mais curto possível? Se não, qual é o primeiro movimento que sai desse
    caminho, e qual movimento seria melhor?
detour-answer = Não. O movimento { $number } é o primeiro desvio.
detour-better = Melhor: { $step }.
detour-after-the-end = O jogo já estava resolvido.
detour-none = Sim: nenhum movimento é desperdiçado.
detour-none-known = Não se conhece caminho mais curto, mas não se provou que ele não existe.
detour-uncertain = Este jogo é grande demais para se achar com certeza o primeiro desvio.
mistake-hint = A cada movimento, pergunte para onde { pt-o-maior-disco } precisa ir em seguida.

finish-title = Termine o jogo
finish-go-back = Volte à posição de antes do movimento proibido.
finish-go-on = Continue depois do último movimento mostrado.
finish-whole = Chegue ao objetivo com o menor número de movimentos que conseguir. Podem sobrar quadros.
finish-opening = Escreva mais { counted-moves }, seguindo o caminho mais curto possível até o objetivo.
finish-count = A partir daí, o número de movimentos até o objetivo é { $gap }.
finish-hint = Trate a posição como um novo começo.
finish-best-known = { $count } (melhor conhecido)

## Os exercícios do clube. Os do Jogo Trilógico e os da paciência falam do seu jogo, seja qual for o jogo da folha.

way-round = <var>{ $a } → { $b } → { $c } → { $a }</var>
iterative-title = Duas regras que resolvem o jogo
iterative-rule =
    Siga estas duas regras, alternadamente. Nos movimentos de número ímpar, faça { pt-o-menor-disco } avançar um passo, girando sempre
    no mesmo sentido. Nos movimentos de número par, não mexa n{ pt-o-menor-disco } e faça o único movimento que resta.
iterative-question =
    Esta é a posição depois do movimento { $done }, e { pt-o-menor-disco } gira no sentido { $way }. Escreva mais
    { counted-moves }. O primeiro deles é um movimento de número ímpar.
iterative-why = Por que nunca há escolha em um movimento de número par?
iterative-why-answer =
    Nada pode ficar { pt-em-cima } d{ pt-o-menor-disco }, então o movimento é entre { pt-o-lugar }s outr{ pt-o-lugar }s { pt-dois-pinos }.
    D{ pt-o }s { pt-dois } { pieces } livres que há ali, só { pt-o } { smaller } pode se mover.
iterative-hint = Cubra { pt-o-menor-disco } com a mão. O que ainda pode se mover?

gray-code-title = Binário e código de Gray
gray-code-question =
    Mova uma { tower } de três { pieces } com o mínimo de movimentos. Escreva o número de cada movimento em <em>binário</em>. Um
    <em>código de Gray</em> é um modo de contar em que só um algarismo muda a cada passo. Para obtê-lo, use um algarismo para cada
    { piece }, com o d{ pt-o-menor-disco } à direita, e inverta o algarismo sempre que { pt-o-disco } correspondente se mover.
gray-code-move = Movimento
gray-code-piece = { CAPITAL(piece) } movid{ pt-o }
gray-code-binary = Binário
gray-code-gray = Código de Gray
gray-code-far =
    Como o número binário indica qual { piece } se move? Em uma { tower } maior, qual { piece } faz o movimento
    { $number }?
gray-code-far-answer =
    Conte as casas da direita até o primeiro 1: essa casa indica { pt-o-disco }, contando a partir d{ pt-o-menor-disco }.
    \({ $number } = { $digits }_2\), logo é { pt-o-disco } { $piece }.
gray-code-hint = Observe o último 1 de cada número binário.

sierpinski-title = O triângulo de Sierpiński
sierpinski-path = Marque o caminho mais curto de <b>{ $from }</b> a <b>{ $to }</b>. Ele tem { $gap } movimentos.
sierpinski-count = Com { counted-pieces }, haveria { $gap } posições.
sierpinski-why =
    A figura é formada por três cópias de uma figura menor, como no <em>triângulo de Sierpiński</em>. Por que há três cópias, e por
    que só uma aresta liga cada par de cópias?
sierpinski-why-answer =
    Há uma cópia para cada lugar d{ pt-o-maior-disco }. { CAPITAL(pt-ele) } só pode ir de um lugar para outro quando { pt-todos }
    { pt-os-outros-discos } estão { pt-no-terceiro-pino }, e isso só acontece em uma posição.
sierpinski-hint = O que há em comum entre os rótulos de um dos três triângulos grandes?

doctor-title = De quantos movimentos o Doutor precisa?
doctor-rule =
    O Toymaker, o Fabricante de Brinquedos, conta os movimentos do Doutor e não admite nenhum a mais. É possível mover três peças em { $three } movimentos,
    e quatro peças em { $four }. Tente os dois casos. Descubra uma regra que dê cada total a partir do total anterior e explique por que ela funciona.
doctor-rule-answer =
    Dobre o total anterior e some um: \(2 * { $three } + 1 = { $four }\). As peças de cima saem do caminho, a maior peça
    se move uma vez, e as peças de cima se movem de novo para se juntar a ela.
doctor-own-counts = A pirâmide do Doutor tem dez peças, e o Toymaker só o deixa usar o mínimo de movimentos. { $tier ->
    [support] Escreva o número de movimentos para uma peça e para duas peças. Depois, dobre e some um para completar a tabela.
   *[other] Escreva os números de movimentos que você já descobriu. Depois, use os três passos para completar a tabela.
}
doctor-table = Use sua regra nos dois sentidos para preencher a tabela. Quantos movimentos o Toymaker permite para dez peças?
doctor-tiles = Peças
doctor-moves = Movimentos
doctor-taller = Com { $count } peças, o Doutor teria precisado de { $gap } movimentos.
doctor-hint = Ao mover quatro peças, quantas vezes você move uma pirâmide de três?

circling-title = Dando voltas
circling-question =
    Leve { counted-pieces } de { $from } para { $to } com o mínimo de movimentos e anote por onde cada { piece } passa.
    { CAPITAL(pt-ele) } gira no sentido { $one } ou no sentido { $other }?
circling-visits = { CAPITAL(pegs) } por onde passa, a partir de { $from }
circling-way = Sentido do giro
circling-ten = Qual é o padrão? Para levar dez { pieces } de { $from } para { $to }, em que sentido { pt-o-menor-disco } deve girar?
circling-ten-answer =
    Cada { piece } mantém seu sentido, e { pieces } de tamanhos vizinhos giram em sentidos opostos. { CAPITAL(pt-o-maior-disco) } vai direto de
    { $from } para { $to }, e { pt-o-menor-disco } está a nove tamanhos de distância, logo gira no outro sentido: { $way }.
circling-hint = Um aluno joga, e o outro anota onde cada { piece } vai parar.

whereabouts-title = Onde estão as peças?
whereabouts-question =
    O Doutor está levando dez peças de { $from } para { $to } e acabou de fazer o movimento { $number }. Sem jogar, descubra
    onde está cada peça.
whereabouts-method =
    A peça 1 faz os movimentos 1, 3, 5…; a peça 2, os movimentos 2, 6, 10…; e a peça 3, os movimentos 4, 12, 20… Então divida
    { $number } por 2 para a peça 1, por 4 para a peça 2, por 8 para a peça 3, e assim por diante. Arredonde para o inteiro mais próximo (para
    cima, se terminar em 0,5): esse é o número de vezes que a peça se moveu. A cada três movimentos que faz, a peça volta ao ponto de partida.
whereabouts-tile = Peça
whereabouts-ways =
    As peças de número par giram no sentido { $a } → { $c } → { $b } → { $a }, e as de número ímpar, no sentido { $a } → { $b } → { $c } → { $a }.
whereabouts-times = Movimentos
whereabouts-corner = Canto
whereabouts-check = Como você pode conferir a linha do meio?
whereabouts-check-answer = A soma dos números deve ser { $number }.
whereabouts-hint = Divida por 3 o número de movimentos da peça. O resto diz quantos passos ela está à frente do ponto de partida.

book-move = { $piece } para { $to }
book-notation = Escreva cada movimento assim: “7 para { $to }” quer dizer que o 7 vai para o pé da coluna { $to }.
free-the-ten-title = A partida de 1909
free-the-ten-deal = Arrume estas cartas na mesa. O livro vence esta partida em quatro etapas.
book-stage-1 = <b>Libere o 10.</b> Em { counted-moves }, leve o 10 para o alto da coluna { $column }.
book-stage-2 =
    <b>O 9 e o 8.</b> Agora suas cartas devem estar assim. Em { counted-moves }, ponha o 9 e depois o 8 abaixo do 10.
free-the-ten-hint = O 10 só pode ir para uma coluna vazia. Para onde podem ir as cartas dessa coluna?
book-stages-title = As duas últimas etapas
book-stage-3 = <b>O 7.</b> A partir desta posição, ponha o 7 abaixo do 8 em { counted-moves }.
book-stage-4 = <b>O resto.</b> Faltam cinco cartas. Complete a sequência em { counted-moves }.
book-stages-answer = Estes são os movimentos do livro; aceite outras soluções igualmente curtas. Nenhuma solução usa menos de 59 movimentos ao todo.
book-stages-hint = Cada etapa é uma pequena Torre de Hanói: junte as cartas menores onde elas não atrapalhem.

strategy-title = Uma estratégia para toda partida
strategy-next =
    A sequência está sendo montada na coluna { $column }. Qual é a próxima carta que deve entrar nela? Quais cartas estão no caminho, e onde
    elas precisam estar para que essa carta vá direto para lá?
strategy-next-answer = A próxima carta é o { $next }. As cartas que estão no caminho são { $cards }. Todas precisam estar na coluna { $spare }.
strategy-making-room = Para abrir espaço ali para o { $highest }, { $count ->
    [one] o { $cards } também precisa sair
   *[other] estas cartas também precisam sair: { $cards }
}.
strategy-plan = Escreva um plano que um colega possa seguir com qualquer distribuição das cartas.
strategy-plan-answer =
    Ache a maior carta que está fora do lugar. Leve as cartas que a bloqueiam para a coluna auxiliar, isto é, a coluna que não é nem a
    origem nem o destino dela. Para movê-las, use este mesmo plano. Mova a carta. Repita até completar a sequência.
strategy-hint = Pergunte, para cada carta: ela está abaixo da próxima carta da sequência, ou ocupa o lugar para onde essa carta deve ir?

graded-deals-title = Três partidas
graded-deals-question = Forme uma sequência em qualquer coluna.
graded-deals-grade = <b>{ $grade ->
    [1] Fácil.
    [2] Mais difícil.
   *[3] O jogo completo.
}</b> A solução mais curta tem { counted-moves }.
graded-deals-answer = Aceite qualquer solução válida que seja igualmente curta.
graded-deals-hint = Escolha primeiro a coluna: a maior carta já está no alto de alguma coluna?

winnable-title = É possível vencer qualquer partida?
winnable-question =
    Suponha que, com três cartas ou menos, você sempre consiga formar uma sequência na coluna que escolher. Mostre que, nesse caso,
    você também consegue com quatro cartas.
winnable-ignore = (a) Por que o lugar abaixo da maior carta serve tão bem quanto uma coluna vazia?
winnable-ignore-answer =
    Qualquer outra carta pode ficar abaixo dela. Então podemos jogar com as outras cartas como se a maior carta e as cartas acima dela não existissem.
winnable-head = (b) Mostre como levar a maior carta para o alto da coluna que você escolher.
winnable-head-answer =
    Deixe de lado a maior carta e as cartas acima dela. As cartas restantes são em menor número, então junte-as em uma das outras colunas. Isso libera
    a maior carta e esvazia a terceira coluna, para onde ela pode ir; e podemos escolher qual será essa coluna. Se escolhemos
    a coluna em que a carta já está, basta levá-la primeiro para outra coluna e depois trazê-la de volta.
winnable-finish = (c) Complete a sequência de quatro cartas. Por que a mesma ideia funciona para cinco cartas, e depois para nove?
winnable-finish-answer =
    As outras três cartas podem formar uma sequência abaixo da maior carta. Nada dependeu do número quatro; logo, o que
    vale para uma carta vale para duas, depois para três, e para qualquer número de cartas.
winnable-hint = Tente com três cartas, sabendo que você resolve qualquer caso com duas cartas.

## Os exercícios sobre sequências.

terms-title = Uma sequência numérica
terms-question = Seja \(u_n\) o número mínimo de movimentos para levar uma { tower } de \(n\) { pieces } para { pt-outro-pino }, de modo que \(u_1 = 1\).
terms-why =
    (a) Considere uma { tower } de \(n + 1\) { pieces }. Onde { pt-os-outros-discos } precisam estar quando { pt-o-maior-disco } se move?
    Use isso para explicar por que \(u_(n+1) = 2u_n + 1\).
terms-why-answer =
    { CAPITAL(pt-os-outros) } \(n\) { pieces } precisam estar { pt-todos } { pt-no-terceiro-pino }, o que exige pelo menos \(u_n\) movimentos.
    { CAPITAL(pt-o-maior-disco) } faz um movimento. Depois, { pt-os-outros-discos } precisam se juntar a { pt-ele }, o que exige mais \(u_n\)
    movimentos. Logo, \(u_(n+1) = u_n + 1 + u_n\).
terms-table = (b) Preencha a tabela.
terms-n = \(n\)
terms-u = \(u_n\)
terms-known =
    (c) Sabendo que \(u_({ $n }) = { $term }\): &ensp;<var>\(u_({ $later }) =\) { $next }</var>&ensp; e
    &ensp;<var>\(u_({ $earlier }) =\) { $before }</var>
terms-hint = Para voltar um termo, desfaça as duas operações na ordem inversa.

geometric-title = Uma progressão geométrica disfarçada
geometric-question = Seja \(v_n = u_n + 1\).
geometric-ratio = (a) Escreva \(v_(n+1)\) em função de \(v_n\). Que tipo de sequência é \(v\)?
geometric-ratio-answer =
    \[v_(n+1) = u_(n+1) + 1 \\ = 2u_n + 2 \\ = 2(u_n + 1) \\ = 2v_n\] Logo, \(v\) é
    uma PG de razão 2 e primeiro termo \(v_1 = 2\).
geometric-formula = (b) Deduza o termo geral \(v_n\) e uma fórmula para \(u_n\).
geometric-formula-answer = \(v_n = 2 * 2^(n-1) = 2^n\), logo \(u_n = v_n - 1 = 2^n - 1\).
geometric-term = (c) Calcule \(u_({ $n })\).
geometric-term-answer = \(u_({ $n }) = 2^({ $n }) - 1 = { $term }\)
geometric-hint = Some 1 a cada número da tabela.

guided-proof-title = Demonstração por indução
guided-proof-question = Demonstre de novo sua fórmula para \(u_n\), agora usando só a recorrência.
guided-proof-base = (a) <b>Caso base.</b> Verifique a fórmula para \(n = 1\).
guided-proof-base-answer = \(u_1 = 1\) e \(2^1 - 1 = 1\), logo a fórmula vale.
guided-proof-step = (b) <b>Passo indutivo.</b> Suponha que a fórmula vale para \(n = k\). Mostre que ela vale para \(n = k + 1\).
guided-proof-step-answer =
    Suponha que \(u_k = 2^k - 1\). Então \[u_(k+1) = 2u_k + 1 \\ = 2(2^k - 1) + 1 \\ = 2^(k+1) - 2 + 1 \\ = 2^(k+1) - 1\]
guided-proof-end = (c) <b>Conclusão.</b>
guided-proof-end-answer = A fórmula vale para \(n = 1\) e, sempre que vale para \(k\), vale para \(k + 1\). Logo, por indução, vale para todo \(n >= 1\).
guided-proof-hint = Escreva primeiro aonde você quer chegar para \(k + 1\).

threshold-title = Ultrapassando um valor
threshold-question = Qual é o menor número de { pieces } que uma { tower } deve ter para exigir mais de { $bound } movimentos?
threshold-logarithm = (a) Calcule esse número usando logaritmos.
threshold-logarithm-answer =
    \(2^n - 1 > { $bound }\) equivale a \(2^n > { $more }\), logo
    \(n > log { $more } ÷ log 2 ≈ { $logarithm }\). O menor valor é \(n = { $n }\).
threshold-loop = (b) Complete este algoritmo para que ele encontre o mesmo número.
threshold-loop-lines =
    \(n\) recebe 1 e \(u\) recebe 1.<br>Enquanto { $test }:<br>&emsp;&emsp;\(u\) recebe { $step } e \(n\) recebe
    { $count }.<br>Escreva \(n\).
threshold-loop-test = \(u <= { $bound }\)
threshold-loop-step = \(2u + 1\)
threshold-loop-count = \(n + 1\)
threshold-hint = Isole a potência de 2 antes de aplicar o logaritmo.

## Os exercícios das folhas em três versões. $tier é support, core ou extension.

class-results-title = Nossos recordes
class-results-question = Descubra qual é o recorde da sua turma para cada { tower }. Escreva os recordes na tabela.
class-results-best = Nosso recorde
class-results-notice = Observe os recordes. Como os números crescem? Escreva o que você percebeu.
class-results-notice-answer = Cada recorde é o dobro do recorde anterior, mais um. As diferenças entre os recordes também dobram: 2, 4, 8.
class-results-guess = Eu acho que, com { counted-pieces }, vamos precisar de { $gap } movimentos.
class-results-hint = Calcule o dobro de um recorde. Quanto falta para chegar ao recorde seguinte?

three-steps-title = Três passos
three-steps-question =
    Estas figuras mostram como levar uma { tower } de { counted-pieces } de { $from } para { $to }. Quantos movimentos são feitos em
    cada passo?
three-steps-step = Passo { $number }: { $number ->
    [2] { pt-o-maior-disco } vai
   *[other] { pt-os-discos } menores vão
} para { $to }. Movimentos: { $gap }
three-steps-total = Ao todo, para mover { counted-pieces }, precisamos de { $gap } movimentos.
three-steps-next = Use os mesmos três passos para { counted-pieces }: { $first } + { $middle } + { $last } = { $total } movimentos.
three-steps-sentence = Para mover qualquer { tower }, eu movo a { tower } menor { $twice } vezes e faço mais { $once } movimento.
three-steps-why = Quando você acrescenta { pt-um-disco } à { tower }, o número de movimentos dobra e ainda aumenta em um. Explique por quê.
three-steps-no-shorter = { three-steps-why } Por que nenhum outro caminho pode ser mais curto?
three-steps-no-shorter-answer =
    Nenhum caminho pode ser mais curto, porque { pt-o-maior-disco } só pode se mover quando { pt-todos } { pt-os-outros-discos } estão
    n{ pt-o-lugar } mesm{ pt-o-lugar } { peg }, e depois { pt-todos } precisam se juntar a { pt-ele }.
three-steps-hint = Cubra { pt-o-maior-disco } com a mão. Que jogo aparece no passo 1?

write-moves-title = Escreva o melhor caminho
write-moves-question =
    Leve esta { tower } de { counted-pieces } de { $from } para { $to } com o mínimo de movimentos. Em cada quadro, escreva de onde
    { pt-o-disco } sai e para onde { pt-ele } vai. Podem sobrar quadros.
write-moves-hint = Um aluno joga, e o outro anota. Parem depois de mover { pt-o-maior-disco } e confiram.

conjecture-title = Faça uma conjectura
conjecture-question = Leve uma { tower } de { $from } para { $to }. Para cada tamanho de { tower }, anote o menor número de movimentos que você conseguir.
conjecture-rule =
    Uma <em>conjectura</em> é um palpite que está de acordo com os seus resultados. Escreva uma regra que sirva para estes números. O que a sua regra
    prevê para quatro { pieces }?
conjecture-rule-answer = Aceite qualquer regra que sirva. “Somar 2, depois 4, depois 6” prevê 13. “Dobrar e somar um” prevê 15.
conjecture-hint = Observe as diferenças entre os números e depois experimente dobrar cada número.

test-it-title = Faça o teste
test-it-question = Agora jogue com quatro { pieces }. O menor número de movimentos que eu consegui foi { $gap }.
test-it-mend = { $tier ->
    [extension] Sua conjectura estava certa? Escreva a melhor regra que você tem agora. Este teste prova que a sua regra sempre funciona?
   *[other] Sua conjectura estava certa? Escreva a melhor regra que você tem agora.
}
test-it-mend-answer = Dobre o número de movimentos e some um: 2 × { $before } + 1 = { $after }.
test-it-no-proof = Um teste não prova nada sobre { tower }s maiores. Ele só poderia ter mostrado que a regra está errada.
test-it-hint = Se uma dupla não chegar a 15, pergunte onde { pt-os-outros } três { pieces } precisam estar quando { pt-o-maior-disco } se move.

formula-title = Encontre uma fórmula
formula-question = { $tier ->
    [extension] Preencha a tabela. Depois, compare cada número com uma potência de 2.
   *[other] Preencha a tabela. O que os números da última linha têm de especial?
}
formula-general = Uma { tower } de \(n\) { pieces } exige { $gap } movimentos.
formula-answer = \(2^n - 1\)
formula-use = Use sua fórmula: { counted-pieces } exigem { $gap } movimentos.
formula-hint = Escreva 2, 4, 8 e 16 como potências de 2.

order-lines-title = Ponha as linhas em ordem
order-lines-question =
    Estas linhas formam uma função que imprime os movimentos que levam <code>{ $n }</code> { pieces } de
    <code>{ $from }</code> para <code>{ $to }</code>. Escreva as letras das linhas na ordem certa. Uma linha pode ser usada duas vezes.
order-lines-stray = Uma das linhas está errada e não deve ser usada.
order-lines-line = Linha
order-lines-letter = Letra
order-lines-cases =
    A linha { $test } testa o caso base. A primeira chamada recursiva é a linha { $first }, e a segunda é a linha
    { $second }. Responda com as letras.
order-lines-hint = Associe três das linhas aos três passos. Para qual { peg } { pt-os-discos } menores vão primeiro?

write-function-title = Escreva a função
write-function-question = { $tier ->
    [support] Escreva as duas linhas que faltam.
    [extension] Escreva a função de modo que o caso base seja <code>{ $n }</code> = 0, quando não há nada para mover. Ela deve ter uma única linha que imprime.
   *[core] Cubra as linhas embaralhadas e escreva a função inteira, com a indentação. Indique o caso base e o caso recursivo.
}
write-function-hint = Diga cada chamada em voz alta: “mova n − 1 { pieces } daqui para lá”.

binary-method-title = Pule para o meio
binary-method-rule =
    Cada { piece } faz um trajeto, com uma origem, um destino e { pt-um-pino } auxiliar. Escreva o número do movimento em binário, com um
    algarismo para cada { piece }, a partir d{ pt-o-maior-disco }. Se o algarismo é <b>0</b>, { pt-o-disco } está na sua
    origem, e { pt-o-disco } seguinte vai dali para { pt-o-pino } auxiliar. Se o algarismo é <b>1</b>, { pt-o-disco } está
    no seu destino, e { pt-o-disco } seguinte vai { pt-do-pino } auxiliar para lá.
binary-method-question =
    Uma { tower } de { counted-pieces } está indo de { $from } para { $to } com o mínimo de movimentos. Onde está cada { piece }
    depois do movimento <b>{ $number }</b>?
binary-method-digit = Algarismo
binary-method-journey = Trajeto
binary-method-from = Sai de
binary-method-to = Vai para
binary-method-place = Agora está { on }
binary-method-last = O último 1 mostra qual { piece } fez este movimento. Foi { pt-o-disco } { $gap }.
binary-method-hint = { CAPITAL(pt-o-pino) } auxiliar é { pt-o-lugar } que não faz parte do trajeto d{ pt-o-disco }.

neighbours-title = Sempre pelo meio
neighbours-question =
    Agora, { pt-os-discos } não podem passar diretamente entre { $from } e { $to }. Seja \(a_n\) o número mínimo de movimentos para levar uma
    { tower } de \(n\) { pieces } de { $from } para { $to }. As figuras mostram o caso \(n = 3\). Embaixo de cada figura, escreva
    quantos movimentos levam da figura anterior até ela, no caso de \(n\) { pieces }. Use \(a_(n-1)\) onde precisar.
neighbours-stage = \(a_(n-1)\)
neighbours-recurrence = Logo, \(a_n =\) { $gap }, com \(a_1 = 2\).
neighbours-recurrence-answer = \(3a_(n-1) + 2\)
neighbours-terms = \(a_n\)
neighbours-solve = { $tier ->
    [support] Some 1 a cada número da tabela. Tente adivinhar uma fórmula para \(a_n\).
    [extension] Encontre uma fórmula para \(a_n\) e demonstre-a. Por quantas posições esta solução passa?
   *[core] Mostre que \(a_n + 1\) é uma progressão geométrica e encontre uma fórmula para \(a_n\).
}
neighbours-solve-answer = \(a_n + 1 = 3(a_(n-1) + 1)\) e \(a_1 + 1 = 3\), logo \(a_n = 3^n - 1\).
neighbours-every-position = Há \(3^n\) posições, e uma solução mínima não repete nenhuma; logo, ela passa por todas.
neighbours-hint = { CAPITAL(pt-o-maior-disco) } precisa de dois movimentos. Onde { pt-os-outros-discos } devem estar em cada um desses movimentos?

one-way-title = Mão única
one-way-question =
    Agora, { pt-um-disco } só pode se mover no sentido { $way }. Seja \(q_n\) o número mínimo de movimentos para que uma { tower } de \(n\) { pieces } avance um
    passo no ciclo, e \(r_n\) o mínimo para dois passos. As figuras mostram dois passos, com \(n = 3\). Embaixo de cada figura,
    escreva quantos movimentos levam da figura anterior até ela, no caso de \(n\) { pieces }. Use \(q_(n-1)\) e \(r_(n-1)\) onde
    precisar.
one-way-one = \(q_(n-1)\)
one-way-two = \(r_(n-1)\)
one-way-recurrences = Logo, \(r_n =\) { $two }. Do mesmo modo, \(q_n =\) { $one }.
one-way-two-answer = \(2r_(n-1) + q_(n-1) + 2\)
one-way-one-answer = \(2r_(n-1) + 1\)
one-way-ones = \(q_n\)
one-way-twos = \(r_n\)
one-way-hint = Em cada etapa, conte quantos passos a { tower } menor avança no ciclo.

easy-deal-title = Uma partida fácil
easy-deal-question = Arrume estas cartas na mesa. Forme uma sequência em qualquer coluna. Dá para fazer isso em { counted-moves }.
easy-deal-hint = Ache a maior carta. Ela já está no alto de uma coluna?

open-problem-title = Um problema para investigar
open-problem-question = { $level ->
    [primary] E se o jogo tivesse quatro { pegs }? Descubra o menor número de movimentos que você consegue com três, quatro e cinco { pieces }. O que você percebe?
    [programming]
        Suponha que { pt-os-discos } comecem em quaisquer lugares, com cada pilha em ordem. Crie uma função que junte { pt-todos } em { pt-um-pino } dad{ pt-o-lugar }. De quantos
        movimentos ela pode precisar?
    [sequences]
        Suponha que haja { pt-dois } { pieces } de cada tamanho e que { pt-um-disco } possa ficar { pt-em-cima } de outr{ pt-o } igual. Encontre uma recorrência e uma fórmula. E se
        { pt-os-discos } iguais tiverem de terminar na ordem em que começaram?
    [university]
        Com quatro { pegs }, faça uma tabela dos melhores totais que conseguir, até dez { pieces }. Que padrão as diferenças formam? Com que rapidez os
        totais crescem? Tente com cinco { pegs }.
    [club] { $game ->
       *[towers] Qual é o caminho mais longo para mover uma torre sem nunca repetir uma posição? É possível passar por todas as posições? Existe uma regra simples para isso?
        [trilogic]
            O Toymaker distrai o Doutor, que faz um movimento permitido, mas errado. Quantos movimentos a mais isso lhe custa? A resposta depende da
            peça que ele moveu?
        [patience] Distribua as cartas em fileiras de três, a partir da esquerda. Qual distribuição de quatro cartas exige mais movimentos? E de cinco cartas? O que torna uma partida difícil?
    }
   *[secondary]
        Mude uma regra do jogo. Por exemplo, proíba os movimentos diretos entre { pt-o-lugar } primeir{ pt-o-lugar } e { pt-o-lugar } últim{ pt-o-lugar } { peg }. Reúna resultados, faça uma
        conjectura, teste-a e tente explicá-la.
}
open-problem-answer = { $level ->
    [primary] Os mínimos de movimentos, de 1 a 10 { pieces }, são { $four }. As diferenças são 2, 2, depois 4, 4, 4, e depois 8. Elogie qualquer busca organizada.
    [programming]
        Se não há { pieces }, pare. Se { pt-o-maior-disco } está no destino, junte ali { pt-os-outros-discos }. Se não está, junte-{ pt-o }s
        { pt-no-pino } auxiliar, leve { pt-o-maior-disco } para o destino e use a função de sempre para trazer { pt-os-outros } até { pt-ele }. Isso leva no máximo \(2^n - 1\) movimentos.
    [sequences]
        Com \(n\) tamanhos, \(w_1 = 2\) e \(w_(n+1) = 2w_n + 2\), logo \(w_n = 2(2^n - 1)\). Isso inverte a ordem d{ pt-o }s { pt-dois } maiores { pieces }. Para manter a ordem, mova a
        pilha menor quatro vezes e faça três movimentos com { pt-o }s { pt-dois } maiores { pieces }. Isso leva \(2^(n+2) - 5\) movimentos.
    [university]
        Com quatro { pegs }, os totais são { $four }. As diferenças são 2 (duas vezes), 4 (três vezes), 8 (quatro vezes), e assim por diante; logo, os totais só dobram
        quando a raiz quadrada de \(2n\) aumenta em uma unidade. Bousch provou em 2014 que não há como fazer melhor. Com cinco { pegs }, os totais são { $five }.
    [club] { $game ->
       *[towers]
            É possível passar por todas as posições. Os caminhos mais longos, de 1 a 4 { pieces }, têm { $neighbours } movimentos, ou seja, \(3^n - 1\). A regra é nunca fazer
            um movimento direto entre o primeiro e o último pino.
        [trilogic] Ele perde um movimento se era a vez da menor peça e ele a pôs no canto errado. Qualquer outro movimento errado lhe custa dois, pois precisa ser desfeito.
        [patience]
            As distribuições mais difíceis de quatro cartas exigem { $fewer } movimentos, e as de cinco cartas exigem { $more }. Com quatro cartas, distribua 2, 3, 4, 5. Em uma partida difícil,
            a maior carta não está no alto de uma coluna, e há cartas pequenas no caminho.
    }
   *[secondary]
        Com essa regra, os mínimos de movimentos d{ pt-o-lugar } primeir{ pt-o-lugar } para { pt-o-lugar } últim{ pt-o-lugar } { peg } são { $neighbours }. Cada número é o triplo do anterior, mais dois. Outras
        regras dão outras respostas.
}
open-problem-hint = Comece pelos menores casos e anote os resultados em uma tabela.
start-label = <b>Para começar:</b>
start-tries =
    Com { pt-dois } { pieces }, leve primeiro { pt-o-menor-disco } de { $from } para { $spare }. Agora { pt-o-maior-disco }
    está livre.
start-legal = { $legal ->
    [true] O movimento da primeira figura é permitido, porque { pt-o-disco } não fica { pt-em-cima } de { pt-um-disco } menor. Circule sim.
   *[false] O movimento da primeira figura não é permitido, porque { $reason }. Circule não.
}
start-test-it = Faça uma tabela com o que a sua regra prevê e com o que você descobre jogando. Os números são iguais?
start-legend = Substitua \(n = 64\) na sua fórmula. O resultado também é o número de segundos, então divida-o pelo número de segundos de um ano.
start-call-tree = O quadro do topo é a própria chamada. Ela imprime o movimento do meio, { $from } → { $to }, que é o movimento número 4.
start-stack = A primeira chamada é { $first }. Ela está esperando por { $second }.
start-bug =
    Escreva o que a função correta imprime e ache o primeiro movimento diferente. O movimento 1 só depende da primeira
    chamada recursiva.
start-terms = { CAPITAL(pt-os-outros) } \(n\) { pieces } precisam estar { pt-todos } { pt-no-terceiro-pino }, e isso leva \(u_n\) movimentos. O que acontece depois?
start-geometric = \(v_(n+1) = u_(n+1) + 1 = (2u_n + 1) + 1\). Agora ponha o 2 em evidência.
start-guided-proof =
    No item (a), substitua \(n = 1\) na sua fórmula. No item (b), parta de \(u_(k+1) = 2u_k + 1\) e substitua \(u_k\) pela sua
    fórmula.
start-threshold = \(2^n - 1 > { $bound }\) equivale a \(2^n > { $more }\). Agora aplique o logaritmo aos dois membros.
start-recurrence =
    \(T_1 = 1\). Antes que { pt-o-maior-disco } possa se mover, { pt-os-outros } \(n - 1\) { pieces } precisam ir para { pt-o-lugar } terceir{ pt-o-lugar } { peg },
    o que exige pelo menos \(T_(n-1)\) movimentos.
start-induction =
    Verifique sua fórmula para \(n = 1\). Depois, suponha que ela vale para \(k\) e substitua-a na recorrência de
    \(T_(k+1)\).
start-distance = Um dos caminhos mínimos vai primeiro para { $label }.
start-iterative = O próximo movimento tem número ímpar, então quem se move é { pt-o-menor-disco }: { $from } → { $to }.
start-sierpinski = Há uma cópia para cada lugar onde { pt-o-maior-disco } pode estar. Observe a primeira letra de cada rótulo.
start-circling = { CAPITAL(pt-o-disco) } { $piece } vai primeiro para { $peg }. Continue anotando onde { pt-ele } vai parar.
start-whereabouts =
    Para a peça 10, divida { $number } por 1024. Arredondando, dá { $times }; então a peça 10 se moveu uma vez, de { $from } para
    { $to }.
start-book = O primeiro movimento do livro é “{ book-move }”.
start-strategy = O 10 e o 9 estão no lugar, então a próxima carta é o 8. Veja o que há abaixo do 8 e abaixo do 9.
start-winnable = Quais cartas podem ir para uma coluna vazia? Quais cartas podem ficar abaixo da maior carta?

## O kit

kit-title = { $title }: kit
kit-mat = O tabuleiro: não recorte esta página
kit-pieces = Recorte { pt-os-discos }
kit-aim = Empilhe { pt-os-discos } em uma das casas, por ordem de tamanho. Sua tarefa é levar { pt-todos } { pt-os-discos } para outra casa.
kit-fewest = Meu recorde de movimentos
kit-cut = Corte nesta linha para separar o tabuleiro. Depois, recorte { pt-os-discos }.
kit-bar = Uma barra de 5 centímetros
kit-check = Esta barra deve medir 5 cm. Se não medir, ajuste a escala de impressão: com 5,5 cm, use 91%.

## A grade de respostas

grid-about = Cada coluna numerada é uma questão. Quando se pedem movimentos, qualquer outra solução igualmente curta também está certa.
grid-positions = Uma posição é escrita de baixo para cima em cada pilha.
grid-version = Versão
grid-via = por { $peg }
grid-total = total { $count }
grid-shared = Respostas iguais para todos
grid-piece = { piece } { $piece }
grid-move = movimento { $number }
grid-years = \({ $billions } * 10^9\) anos
grid-least = \(n = { $n }\)

## A página inicial de uma aula

lesson-tree = Árvore de recursão
lesson-tree-about = Como o jogo se divide em jogos menores.
lesson-key-idea = A ideia central
lesson-key-idea-about = { CAPITAL(pt-todos) } { pt-os-discos }, menos { pt-o-maior }, se movem como um bloco só.
lesson-strip = Passo a passo
lesson-strip-about = As primeiras posições, em uma grade.
lesson-graph = Grafo das posições
lesson-graph-about = Todas as posições e o caminho por elas.
lesson-growth = Crescimento
lesson-growth-about = O mínimo de movimentos para uma { tower } de 1 a 10 { pieces }.
lesson-growth-log = Crescimento em escala log
lesson-growth-log-about = Até 64 { pieces }, o gráfico é uma reta.
lesson-doubling = O dobro mais um
lesson-doubling-about = Cada barra é duas vezes a anterior, mais um.
lesson-legend = A lenda
lesson-legend-about = Quanto demoram 64 { disc }s, a um movimento por segundo.
lesson-title = { $title }: uma aula
lesson-puzzle = Uma aula com { counted-pieces } e { $pegs } { pegs }.
lesson-own-list = Sua lista tem { pt-movimentos-validos }.
lesson-shortest = A { $proved ->
    [false] melhor solução conhecida
   *[true] solução mínima
} tem { counted-moves }.
lesson-open-player = Abrir o simulador
lesson-animation-alt = Uma animação do jogo
lesson-to-print = Para imprimir
lesson-worksheet = Folha de atividades
lesson-worksheet-about = Em preto e branco, pronta para tirar cópias.
lesson-key-about = As mesmas páginas, com as respostas.
lesson-kit = Kit para recortar
lesson-kit-about = Tabuleiro e { pieces } em tamanho real.
lesson-notes-about = O que fazer e o que perguntar em cada etapa, e as respostas esperadas.
lesson-to-show = Mais para projetar
lesson-cut-short = Aqui aparece só o começo: { $shown } de { counted-moves }.
lesson-start-alt = O início
lesson-player = Simulador
lesson-player-about = Pause, avance e volte, ou deixe um aluno jogar. Funciona sem internet.
lesson-pupils-player = Simulador para os alunos
lesson-pupils-player-about = Envie só este arquivo à turma. Ele não mostra a solução e esconde o mínimo de movimentos até o quebra-cabeça ser resolvido.
lesson-open-pupils-player = Abrir o simulador dos alunos
lesson-first-move-alt = O primeiro movimento
lesson-talk = A apresentação
lesson-talk-alt = O primeiro slide da apresentação
lesson-talk-about = Um slide para cada ideia, com as mesmas orientações nas anotações. Todo o texto é editável.
lesson-slides = Slides
lesson-slides-about = Um movimento a cada clique.
lesson-powerpoint-cut-short = O arquivo do PowerPoint traz os { $count } primeiros.
lesson-slides-with-code = Com o código
lesson-middle-alt = O meio do jogo
lesson-animation = Animação
lesson-animation-about = Insira em qualquer slide ou página.
lesson-end-alt = O último quadro
lesson-frames = Quadros
lesson-frames-about = { $count } { $count ->
    [one] imagem
   *[other] imagens
}, uma para cada posição.
lesson-frames-folder = Ver todos
frames-title = { $title }: quadros
frames-about = Cada um é um arquivo SVG da pasta “frames”, pronto para inserir em um documento.
frames-back = Voltar à aula
lesson-diagrams = Diagramas
lesson-first-plan = 1. Leia o plano de aula
lesson-first-print = 2. Imprima
lesson-first-show = 3. Projete a apresentação
lesson-sheets-about = Uma folha de atividades e um bilhete de saída por aluno, e um kit por dupla.
lesson-at-a-glance = Os { $minutes } minutos em resumo
lesson-second-talk = A apresentação da segunda aula
lesson-film = Filme
lesson-ticket = Bilhete de saída
lesson-ticket-about = Duas perguntas para os últimos três minutos.
lesson-tier-about = { $tier ->
    [support] Traz os primeiros passos resolvidos e uma página de peças para recortar. Tem um ponto no rodapé.
    [extension] Traz casos mais difíceis e um problema aberto. Tem três pontos no rodapé.
   *[core] Serve para a maior parte da turma. Tem dois pontos no rodapé.
}

## As orientações ao professor

notes-title = { $title }: orientações ao professor
notes-heading = Orientações ao professor
notes-before = Antes da aula
notes-preparation =
    Imprima uma folha de atividades e um bilhete de saída por aluno. Imprima um kit por dupla e recorte-o antes da aula, o que leva cerca de 20 minutos para uma turma. { $game ->
       *[towers] Moedas de tamanhos diferentes também servem.
        [trilogic] Cartolina dura mais que papel comum.
        [patience] Um naipe de um baralho de verdade é ainda melhor.
    }
notes-calculators = Os alunos vão precisar de calculadora.
notes-films = No modo de apresentação, os filmes rodam sozinhos; o PDF traz a última imagem de cada um.
notes-objective = Objetivo
notes-known = Conhecimentos prévios
notes-over-two = Para isso, também são necessárias as etapas da segunda aula.
notes-hand-out = Distribua as folhas nesta etapa.
notes-pupils-do = Os alunos resolvem { $count ->
    [one] a
   *[other] as
} { notes-questions }.
notes-tiers =
    As três folhas têm as mesmas questões, com a mesma numeração, para que a turma possa trabalhar junta. Os pontos no rodapé
    as distinguem: um na folha de apoio, dois na regular e três na de aprofundamento.
notes-first-lesson = A aula: { $minutes } minutos
notes-second-lesson = Uma segunda aula: pelo menos { $minutes } minutos
notes-second-about = Estas etapas não couberam na primeira aula. Os slides delas estão na segunda apresentação.
notes-second-long = Elas ocupam mais de uma aula de { $minutes } minutos; por isso, pare ao fim de qualquer etapa e continue dali na aula seguinte.
notes-span = { $from }–{ $to } min
notes-slides = { $count ->
    [one] slide { $first }
   *[other] slides { $first }–{ $last }
}
notes-questions = { $count ->
    [one] questão { $numbers }
   *[other] questões { $numbers }
}
notes-ask = <b>Pergunte:</b> { $ask } <b>Resposta esperada:</b> { $expect }
notes-if-stuck = <b>Se houver dificuldade na questão { $number }:</b> { $hint }
notes-ticket = Respostas do bilhete de saída
notes-timing = Tempos e dicas
notes-minutes = Minutos
notes-activity = Atividade
notes-stuck = Se houver dificuldade
notes-introduce = Apresente o jogo
notes-introduce-hint = Mostre a apresentação até “{ talk-try-title }”. Deixe um aluno usar o modo “{ player-try }” do simulador, que explica cada movimento proibido.
notes-sum-up = Faça o fechamento
notes-sum-up-hint = Mostre o resto da apresentação, a partir da ideia central.
notes-mathematics = A matemática
notes-recursion =
    Para mover uma { tower } de \(n\) { pieces }, tire do caminho { pt-o }s \(n - 1\) { pieces } menores, mova
    { pt-o-maior-disco } e traga { pt-o }s \(n - 1\) { pieces } para junto d{ pt-ele }. Não há modo mais curto; assim, com três { pegs }, cada
    { piece } a mais dobra o número de movimentos e soma um: 1, 3, 7, 15, …, \(2^n - 1\).
notes-doubling =
    Para mover uma { tower } inteira, tire do caminho { pt-os-discos } menores, mova { pt-o-maior-disco } e traga
    { pt-os-discos } menores para junto d{ pt-ele }. É o jogo menor duas vezes, mais um movimento. Assim, com três { pegs }, os
    mínimos de movimentos são 1, 3, 7, 15, 31: sempre o dobro mais um.
notes-deal =
    Vence-se uma partida indo da maior carta para a menor. Primeiro, esvazie uma coluna para o 10. Depois, para cada carta menor, leve para a
    coluna auxiliar as cartas que a bloqueiam ou que ocupam o lugar dela, e mova-a. Nenhuma fórmula dá o mínimo de movimentos de uma distribuição;
    os nossos valores foram obtidos por busca no computador.
notes-scrambled =
    O desafio desta aula não vai de uma { tower } inteira a outra, por isso esses números não valem para ele. Comece
    pel{ pt-o-maior-disco } que está fora do lugar: antes, { pt-todos } { pt-os-discos } menores precisam sair do caminho d{ pt-ele }.
notes-tidy-first =
    <b>“Comece pelo que dá para arrumar.”</b> { CAPITAL(pt-os-discos) } menores terão de se mover de novo. Pergunte primeiro do que
    { pt-o-maior-disco } precisa.
notes-other-puzzle =
    Esse é o jogo clássico, o da maioria dos exercícios. O desafio próprio desta aula tem
    { $pegs } { pegs } e outros totais.
notes-shortest = O desafio desta aula leva { counted-moves }{ $proved ->
    [false] {" "}pelo melhor método conhecido, que não se provou ser mínimo
   *[true] {""}
}.
notes-misconceptions = Erros comuns
notes-first-move =
    <b>“O primeiro movimento vai sempre para o destino.”</b> Em uma { tower } inteira, isso vale com um número ímpar de { pieces }. Com um número
    par, ele vai para { pt-o-pino } auxiliar.
notes-next-size = <b>“{ CAPITAL(pt-um-disco) } só pode se juntar { pt-ao } de { $game ->
    [patience] valor
   *[other] tamanho
} seguinte.”</b> Qualquer { pt-um } maior serve.
notes-twice = <b>“O dobro de { pieces }, o dobro de movimentos.”</b> Uma { tower } de três leva 7, mas uma de seis leva 63.
notes-table-is-proof =
    <b>“Bate com a tabela, então está provado.”</b> A justificativa está no que precisa acontecer antes que { pt-o-maior-disco }
    possa se mover.
notes-fixed-roles = <b>“Origem, destino e auxiliar são lugares fixos.”</b> São papéis, e mudam a cada chamada.
notes-upper-bound =
    <b>“A recursão mostra que esse é o mínimo.”</b> Ela só dá uma cota superior. A cota inferior exige
    um argumento próprio.
notes-lost-deals =
    <b>“Há partidas impossíveis de vencer.”</b> Sempre dá para vencer, mas com as cartas embaralhadas é comum passar bastante de 100 movimentos.
    Use uma distribuição da folha.

## O plano de uma aula. Cada etapa tem um título, o que fazer, uma pergunta e a resposta esperada. As variáveis são as da apresentação.

plan-objective = { $level ->
    [primary] Os alunos jogam seguindo as regras, reúnem seus recordes e usam três passos para prever o número de movimentos de uma { tower } maior.
    [programming] Os alunos identificam o caso base e o caso recursivo, escrevem a função recursiva e acompanham sua pilha de chamadas.
    [sequences] Os alunos montam uma recorrência, resolvem-na com uma progressão geométrica, demonstram a fórmula por indução e fazem o mesmo para uma nova regra.
    [university] Os estudantes demonstram que a solução recursiva é a mais curta, leem uma posição nos algarismos binários de um movimento e deduzem a recorrência de uma variante.
    [club] { $game ->
       *[towers] Os alunos resolvem o jogo sem recursão e relacionam seus movimentos com os números binários e com o triângulo de Sierpiński.
        [trilogic] Os alunos calculam quantos movimentos o Doutor pode fazer e descobrem onde está cada peça depois de qualquer movimento.
        [patience] Os alunos vencem partidas usando uma estratégia e explicam por que é possível vencer qualquer partida.
    }
   *[secondary] Os alunos fazem uma conjectura a partir dos próprios resultados, testam e explicam essa conjectura e encontram uma fórmula para o mínimo de movimentos.
}

plan-known = { $level ->
    [primary] Os alunos sabem somar e dobrar números de dois algarismos e preencher uma tabela. Não precisam conhecer o jogo.
    [programming] Os alunos sabem escrever uma função com parâmetros e um comando condicional. Não precisam ter visto recursão.
    [sequences]
        Os alunos já estudaram progressões geométricas e as propriedades das potências, e já viram uma demonstração por indução. Se a indução for novidade, trabalhe
        antes o slide sobre ela com a turma. As duas últimas questões exigem logaritmos e números binários.
    [university] Os estudantes conhecem demonstração por indução, somas de progressões geométricas e números binários.
    [club] { $game ->
       *[towers] Os alunos sabem calcular dobro e metade e escrever um número pequeno em binário. Não precisam conhecer o jogo.
        [trilogic] Os alunos sabem dobrar, dividir e arredondar. Não precisam conhecer o jogo.
        [patience] Os alunos não precisam de nenhum conteúdo matemático: basta saber acompanhar um raciocínio.
    }
   *[secondary] Os alunos sabem continuar uma sequência numérica, escrever potências de 2 e substituir um número em uma fórmula.
}

plan-tale = Conte a história
plan-tale-do = Reúna a turma diante da tela e tenha nas mãos { pieces } de verdade. { $game ->
   *[towers]
        Conte: “Em um templo muito distante, havia três pinos bem altos. No primeiro ficava uma torre de { disc }s de ouro. Os monges tinham de levá-la para
        o último pino. Mas os { disc }s eram tão pesados que eles só conseguiam erguer um de cada vez, e tão finos que um { disc } grande esmagaria um pequeno.”
    [trilogic]
        Conte: “O Doutor viaja pelo tempo. Um dia, ele vai parar no mundo do Toymaker, o Fabricante de Brinquedos, que adora jogos e detesta perder. ‘Leve minha
        pirâmide para outro canto’, diz o Toymaker, ‘uma peça de cada vez. Se desperdiçar um só movimento, você será meu brinquedo para sempre.’”
    [patience]
        Conte: “Há mais de cem anos, quando ainda não existia televisão, as pessoas jogavam este jogo nas noites de chuva. As cartas começam
        bagunçadas. Você vence se conseguir pôr todas em uma só coluna, com a maior carta no alto. Chamamos isso de sequência.”
}
plan-tale-ask = Como poderíamos fazer isso?
plan-tale-expect = Alguém vai querer pegar { pt-todos } { pt-os-discos } de uma vez. É a deixa para apresentar as regras.

plan-first-rules = Apresente as regras
plan-first-rules-do =
    Mostre um movimento permitido e um proibido. Peça que a turma vote em cada uma das três figuras, com o polegar para cima ou para
    baixo. Depois, entregue um kit a cada dupla.
plan-first-rules-ask = Por que o movimento da figura 2 não é permitido?
plan-first-rules-expect = { CAPITAL(pt-o-maior-disco) } ficaria { pt-em-cima } de { pt-um-disco } menor. Os outros dois movimentos são permitidos.

plan-first-play = Jogo em duplas
plan-first-play-do = { $game ->
    [patience] Este é um novo jogo: as cartas começam em ordem e devem ir todas para outra coluna.
   *[other] Deixe os alunos jogarem antes de escrever qualquer coisa.
} As duplas jogam com { pt-dois } { pieces } e depois com três. Um aluno joga, e o outro conta. Depois de cinco minutos, peça às duplas que conseguiram com três { pieces } que tentem com quatro.
plan-first-play-ask = Vocês conseguem fazer de novo, com menos movimentos?
plan-first-play-expect =
    { CAPITAL(pt-dois) } { pieces } exigem 3 movimentos, três exigem 7 e quatro exigem 15. Não revele isso: deixe que as duplas batam os recordes umas das outras.

plan-our-results = Reúna os resultados da turma
plan-our-results-do =
    Copie a tabela no quadro e anote o recorde de cada { tower }. A dupla que anunciar um recorde mostra à turma como fez.
    Se ninguém conseguiu mover quatro { pieces } em 15 movimentos, anote o melhor resultado até agora e volte a ele mais tarde.
plan-our-results-ask = O que vocês percebem nos números 1, 3, 7 e 15?
plan-our-results-expect = Todos são ímpares. As diferenças são 2, 4 e 8. Cada recorde é o dobro do anterior, mais um.

plan-secret = Descubram o segredo
plan-secret-do =
    Mostre os três passos com quatro { pieces }, segurando junt{ pt-o }s { pt-o }s três { pieces } menores. Explique que erguer
    { pt-o }s três de uma vez é só faz de conta: isso representa o jogo com três { pieces }. Os alunos calculam os movimentos de cada passo.
    Depois, mostre o segundo slide para conferir.
plan-secret-ask = O que está atrapalhando { pt-o-maior-disco }? Para onde { pt-os-outros-discos } podem ir?
plan-secret-expect =
    { CAPITAL(pt-o) }s três { pieces } menores estão atrapalhando, e { pt-todos } precisam ir para { $b }. Então quatro { pieces } exigem 7 + 1 + 7 =
    15 movimentos.

plan-best-way = Registro do melhor caminho
plan-best-way-do =
    No modo de apresentação, cada clique faz um movimento do jogo com três { pieces }. Deixe a turma dizer cada movimento antes de você clicar.
    Depois, os alunos jogam por conta própria e anotam o que fazem.
plan-best-way-ask = Qual { piece } se move mais vezes?
plan-best-way-expect = { CAPITAL(pt-o-menor-disco) }. { CAPITAL(pt-ele) } se move uma vez sim, outra não.

plan-referee = Os alunos são os juízes
plan-referee-do = Cada aluno julga as figuras sozinho e depois compara suas respostas com as de um colega, usando o kit.
plan-referee-ask = Como vocês sabem que este movimento não é permitido?
plan-referee-expect = Veja se os alunos citam { pt-o }s { pt-dois } { pieces }: { pt-o } que se move e { pt-o } menor, { pt-em-cima } d{ pt-o } qual { pt-ele } ficaria.

plan-first-move = Escolham o primeiro movimento
plan-first-move-do = Mostre a dica. Depois, as duplas tentam de novo com quatro { pieces }, buscando chegar a 15 movimentos.
plan-first-move-ask = Com cinco { pieces }, para onde deve ser o primeiro movimento?
plan-first-move-expect = Para { $c }, porque cinco é ímpar.

plan-doubling = Vejam os movimentos dobrarem
plan-doubling-do = Mostre as barras. Depois, continue a lista de recordes com a turma, até onde ela conseguir.
plan-doubling-ask = Com cinco { pieces }, são 31 movimentos. Quantos movimentos são com seis { pieces }?
plan-doubling-expect = São 31 + 1 + 31 = 63 movimentos.

plan-story = Apresente o jogo
plan-story-do = Entregue um kit a cada dupla e conte a história.
plan-story-ask = { $game ->
   *[towers] Quantos movimentos vocês acham que são necessários para oito { disc }s?
    [trilogic] Quantos movimentos vocês acham que são necessários para dez peças?
    [patience] É possível vencer qualquer partida?
}
plan-story-expect = { $game ->
   *[towers] A maioria dos palpites fica muito abaixo do valor real. Anote alguns no quadro. A resposta, { $eight }, está nas anotações do último slide.
    [trilogic] A maioria dos palpites fica muito abaixo do valor real. Anote alguns no quadro e não revele a resposta: a turma vai calculá-la.
    [patience] Faça uma votação e guarde a resposta para o final. É possível vencer qualquer partida.
}

plan-rules = Combine as regras
plan-rules-do = Mostre os dois movimentos com um kit.
plan-rules-ask = Por que o segundo movimento não é permitido?
plan-rules-expect = { CAPITAL(pt-o-disco) } ficaria { pt-em-cima } de { pt-um-disco } menor.

plan-play = Jogo em duplas
plan-play-do = { $game ->
    [patience] Este é um novo jogo: as cartas começam em ordem e devem ir todas para outra coluna. Em
   *[other] Em
} cada dupla, um aluno joga e o outro conta. Anote os melhores resultados no quadro. { $level ->
    [secondary] As duplas jogam com { pt-um }, { pt-dois } e três { pieces }. Ainda não deixe que tentem com quatro.
   *[other] As duplas que terminarem tentam com quatro { pieces }.
}
plan-play-ask = Dá para fazer com menos movimentos? Como vocês sabem?
plan-play-expect = { CAPITAL(pt-dois) } { pieces } exigem 3 movimentos, três exigem 7 e quatro exigem 15. Por enquanto, poucos sabem dizer por que não há caminho mais curto.

plan-conjecture = Façam uma conjectura
plan-conjecture-do = Os alunos escrevem seus resultados e uma regra, antes que alguém diga uma regra em voz alta. Depois, reúna as previsões.
plan-conjecture-ask = O que a regra de vocês prevê para quatro { pieces }?
plan-conjecture-expect = Muitos dizem 13, porque as diferenças até aqui são 2 e 4. Alguns dizem 15. Não diga quem tem razão.

plan-test = Testem a conjectura
plan-test-do =
    Mostre as duas regras rivais. As duplas jogam com quatro { pieces } e corrigem suas regras. Só depois disso mostre o slide
    seguinte.
plan-test-ask = Ninguém conseguiu fazer em 13 movimentos. Isso prova que é impossível?
plan-test-expect = Não. Talvez ninguém tenha achado o jeito certo. Precisamos de uma justificativa, e essa é a próxima etapa.

plan-key-idea = Descubram a ideia central
plan-key-idea-do =
    As duplas respondem ao primeiro slide usando o kit e contam os movimentos feitos antes e depois de { pt-o-maior-disco } se mover.
    Depois, mostre as figuras e o filme para conferir.
plan-key-idea-ask = Onde { pt-os-outros-discos } precisam estar quando { pt-o-maior-disco } vai de { $a } para { $c }?
plan-key-idea-expect = Precisam estar { pt-todos } { on } { $b }. Assim, o jogo menor é resolvido duas vezes, com um movimento no meio: 7 + 1 + 7 = 15.

plan-formula = Encontrem uma fórmula
plan-formula-do =
    Os alunos somam um a cada total e procuram uma fórmula. Só mostre o segundo slide e o filme quando a maioria tiver encontrado
    uma.
plan-formula-ask = Como achar o número de movimentos para 20 { pieces } sem usar uma tabela?
plan-formula-expect =
    Cada total mais um é uma potência de 2, logo \(n\) { pieces } exigem \(2^n - 1\) movimentos. Um engano comum é \(n^2 - 1\):
    teste essa fórmula com três { pieces }.

plan-three = Registro do melhor caminho
plan-three-do =
    No modo de apresentação, cada clique faz um movimento. Deixe a turma dizer cada movimento antes de você clicar. Depois, os alunos escrevem uma
    solução.
plan-three-ask = Qual { piece } se move mais vezes, e por onde { pt-ele } passa?
plan-three-expect = { CAPITAL(pt-o-menor-disco) } se move uma vez sim, outra não, e gira sempre no mesmo sentido.

plan-growth = Vejam como cresce rápido
plan-growth-do = Passe o filme e depois mostre o gráfico.
plan-growth-ask = Se o ponto de seis { pieces } estivesse a um metro de altura, a que altura estaria o ponto de dez { pieces }?
plan-growth-expect = A cerca de { $metres } metros, pois o total é { $ten } em vez de 63.

plan-legend = O fim do mundo
plan-legend-do =
    Conte a lenda dos 64 { disc }s de ouro e faça uma votação. Deixe a turma tentar calcular o tempo antes de você dar
    a resposta.
plan-legend-ask = Vai levar uma semana, um ano, uma vida inteira ou mais tempo?
plan-legend-expect = Poucos escolhem “mais tempo”. Leva cerca de 585 bilhões de anos.

plan-puzzles = Mais desafios
plan-puzzles-do = As duplas montam cada posição com o kit.
plan-puzzles-ask = Em qual { piece } vocês devem pensar primeiro?
plan-puzzles-expect = N{ pt-o-maior-disco } que ainda não está no lugar.

plan-cases = Dê nome aos dois casos
plan-cases-do =
    Escreva “caso base” e “caso recursivo” no quadro e não apague. Faça uma encenação: um aluno move apenas
    { pt-o-maior-disco } e pede ao colega do lado que mova o resto; esse colega faz o mesmo.
plan-cases-ask = Quem não precisa pedir ajuda a ninguém?
plan-cases-expect = O aluno que tem só { pt-um-disco }. Esse é o caso base; sem ele, os pedidos nunca acabariam.

plan-order = Ordenem as linhas
plan-order-do = As duplas põem em ordem as linhas embaralhadas. Não deixe o código na tela.
plan-order-ask = Qual linha é o passo 1, e como distingui-la do passo 3?
plan-order-expect = No passo 1, { pt-os-discos } menores vão para { pt-o-pino } auxiliar; no passo 3, saem de lá.

plan-write = Escrevam a função
plan-write-do =
    Primeiro, os alunos trabalham na folha ou no computador. Depois, mostre este slide para que confiram o que fizeram. A função da folha de
    aprofundamento está no gabarito dela. Nas questões seguintes, todos usam a função do slide.
plan-write-ask = O que aconteceria sem o teste do caso base?
plan-write-expect = A função continuaria chamando a si mesma, com n ficando negativo, até encher a pilha.

plan-stack = Acompanhem a pilha
plan-stack-do =
    Escreva cada chamada em um papel adesivo. Ponha o papel em uma pilha quando a chamada começar e retire-o quando ela retornar. Essa
    é a pilha de chamadas. Depois, os alunos acompanham uma pilha por conta própria.
plan-stack-ask = Depois do movimento 1, qual chamada sai da pilha? O que acontece em seguida?
plan-stack-expect =
    A chamada para { pt-um-disco } retorna. A chamada para { pt-dois } { pieces } continua do ponto em que estava esperando e imprime o
    movimento 2.

plan-tree = Desenhem a árvore de chamadas
plan-tree-do = Passe o filme e mostre a árvore pronta. Depois, os alunos preenchem uma árvore por conta própria.
plan-tree-ask = Quantas chamadas são feitas para dez { pieces }? Quantas ficam na pilha ao mesmo tempo?
plan-tree-expect = São { $ten } chamadas, mas nunca mais de dez ao mesmo tempo.

plan-debug = Encontrem o bug
plan-debug-do = Os alunos comparam a saída errada com a saída certa, movimento por movimento.
plan-debug-ask = O primeiro movimento está certo? O que isso indica?
plan-debug-expect =
    Se o primeiro movimento está errado, a primeira chamada recursiva também está. Se os dois primeiros movimentos estão certos, o erro está na
    segunda chamada.

plan-recurrence = Montem a recorrência
plan-recurrence-do = Monte a recorrência no quadro, a partir dos três passos, e depois mostre o slide.
plan-recurrence-ask = Por que precisamos da primeira linha, além da segunda?
plan-recurrence-expect = Sem o primeiro termo, não há por onde começar. Outro primeiro termo daria outra sequência numérica.

plan-bound = Demonstrem a cota inferior
plan-bound-do = Primeiro, os estudantes tentam construir o argumento sozinhos e expandem a recorrência. Depois, mostre o slide.
plan-bound-ask = Temos um método com esse número de movimentos. Já mostramos que nenhum método é melhor?
plan-bound-expect = Não. Isso exige um argumento que valha para todas as soluções, inclusive as que movem { pt-o-maior-disco } duas vezes.

plan-geometric = Resolvam a recorrência
plan-geometric-do = Os alunos somam 1 a cada termo e resolvem a questão. Depois, mostre o slide para conferir.
plan-geometric-ask = O que se obtém somando 1 a cada um dos números 1, 3, 7 e 15?
plan-geometric-expect = Obtemos 2, 4, 8 e 16, uma progressão geométrica de razão 2.

plan-induction = Demonstrem por indução
plan-induction-do = Defina com a turma o que é preciso mostrar e deixe que ela escreva a demonstração. Depois, mostre o slide para conferir.
plan-induction-ask = Onde se usa a recorrência, e onde se usa a hipótese de indução?
plan-induction-expect = A recorrência dá a primeira linha do passo indutivo, e a hipótese dá a segunda.

plan-threshold = Ultrapassando um valor
plan-threshold-do = Os alunos precisam de calculadora. Peça que estimem a resposta antes de calcular.
plan-threshold-ask = Quant{ pt-o }s { pieces } a mais multiplicam o número de movimentos por cerca de mil?
plan-threshold-expect = Dez { pieces } a mais, pois \(2^10 = 1024\).

plan-binary = Ensine o método binário
plan-binary-do =
    Passe o filme. Resolva o exemplo algarismo por algarismo, com a posição montada em um kit, para que se possa conferir cada
    { piece }. Só então proponha a questão.
plan-binary-ask = Com quatro { pieces }, por que o primeiro algarismo diz onde está { pt-o-maior-disco }?
plan-binary-expect = { CAPITAL(pt-ele) } se move uma única vez, no movimento 8. É exatamente nesse número que o primeiro dos quatro algarismos binários passa a ser 1.

plan-neighbours = Mude a regra
plan-neighbours-do =
    As duplas experimentam a nova regra com { pt-dois } { pieces } e preenchem as etapas na folha. Depois, mostre o segundo
    slide.
plan-neighbours-ask = Quantas vezes a { tower } menor precisa atravessar o tabuleiro agora?
plan-neighbours-expect = Três vezes, porque { pt-o-maior-disco } precisa de dois movimentos. { CAPITAL(pt-dois) } { pieces } exigem 8 movimentos.

plan-one-way = O jogo em mão única
plan-one-way-do =
    Deduza com a turma a recorrência para um passo, a partir do segundo slide. Depois, os estudantes resolvem na folha o caso de dois passos, antes
    de você mostrar o terceiro slide.
plan-one-way-ask = Por que não basta uma só sequência numérica?
plan-one-way-expect =
    Para uma { tower } avançar um passo no ciclo, a { tower } menor precisa avançar dois. Assim, cada total depende do outro.

plan-four-pegs = Acrescente { pt-um-pino }
plan-four-pegs-do =
    Leia a recorrência nas figuras. Guardando \(k\) { pieces }, o número de movimentos é \(2T_(k,4) + 2^(n-k) - 1\), e
    escolhemos o melhor \(k\). Monte a tabela com a turma: para 3, 4, 5 e 6 { pieces }, tome \(k\) igual a 1, 2, 3 e 3.
plan-four-pegs-ask = O argumento da cota inferior ainda funciona?
plan-four-pegs-expect =
    Não. Quando { pt-o-maior-disco } se move, { pt-os-outros-discos } podem estar em duas pilhas. Os totais são 1, 3, 5, 9, 13 e
    17.

plan-graph = O mapa de todas as posições
plan-graph-do = Passe o filme. Depois, localize com a turma o início e o objetivo no grafo.
plan-graph-ask = Por que há três cópias do grafo menor?
plan-graph-expect = { CAPITAL(pt-o-maior-disco) } pode estar em três lugares e, em cada caso, { pt-os-outros-discos } se movem como se { pt-ele } não existisse.

plan-iterative = Joguem sem pensar
plan-iterative-do = As duplas montam a posição e continuam o jogo seguindo a regra. Depois, fazem o mesmo a partir da posição da folha.
plan-iterative-ask = Qual é o movimento 6?
plan-iterative-expect =
    { CAPITAL(pt-o) } segund{ pt-o } menor { piece } vai de { $c } para { $b }. Nenhum outro movimento é permitido, já que { pt-o-menor-disco }
    deve ficar onde está.

plan-gray-code = Contem em binário
plan-gray-code-do =
    Conte de 0 a 7 em binário com a turma. Depois, as duplas jogam com três { pieces } e preenchem a tabela. A última linha da tabela é um
    código de Gray, em que só um algarismo muda a cada passo.
plan-gray-code-ask = Qual { piece } faz todos os movimentos cujo número binário termina em 1?
plan-gray-code-expect = { CAPITAL(pt-o-menor-disco) }. A casa do último 1 sempre indica { pt-o-disco } que se move.

plan-doctor = Calculem os movimentos do Doutor
plan-doctor-do = A turma já encontrou 7 e 15. { $level ->
    [primary] Os alunos continuam a tabela até onde conseguirem. Termine-a com a turma no quadro e só então mostre o segundo slide.
   *[other] Os alunos continuam sozinhos a tabela até dez peças. Só mostre o segundo slide quando eles tiverem uma resposta.
}
plan-doctor-ask = Quantos movimentos o Toymaker permite?
plan-doctor-expect = Ele permite { $ten }. Quem responde 960 se esqueceu de somar um.

plan-counter = Vejam o Doutor jogar
plan-counter-do = Passe o filme.
plan-counter-ask = Em qual movimento a maior peça muda de lugar?
plan-counter-expect = No movimento 512, bem no meio do jogo.

plan-circling = Acompanhem cada peça
plan-circling-do = Em cada dupla, um aluno joga com quatro peças, e o outro anota onde cada peça vai parar.
plan-circling-ask = Alguma peça chega a mudar de sentido?
plan-circling-expect = Não. Cada peça gira sempre no mesmo sentido, e a peça do tamanho seguinte gira no sentido contrário.

plan-timetable = Localizem todas as peças
plan-timetable-do = Leia com a turma os horários das peças e resolva o exemplo do slide. Depois, os alunos preenchem suas tabelas.
plan-timetable-ask = A peça 3 se move pela primeira vez no movimento 4. Quando ela se move de novo?
plan-timetable-expect = No movimento 12 e, depois, no movimento 20.

plan-easy-deal = Vençam uma partida fácil
plan-easy-deal-do =
    Cada dupla arruma estas quatro cartas na mesa e tenta formar uma sequência. Depois, mostre a solução, clique a clique. As duplas que terminarem tentam
    a partida da folha.
plan-easy-deal-ask = Qual carta deve ficar no alto da sequência? O que está atrapalhando a carta seguinte?
plan-easy-deal-expect = O 5 já está no alto. O 2 precisa sair, para que o 4 possa ficar abaixo do 5. São 5 movimentos.

plan-strategy = Encontrem uma estratégia
plan-strategy-do =
    Discuta a posição do slide. Depois, os alunos aplicam a estratégia à posição da folha e a escrevem com
    suas próprias palavras.
plan-strategy-ask = Qual é a próxima carta que deve entrar na sequência, e quais cartas estão no caminho dela?
plan-strategy-expect = A próxima carta é o 9. O 6, o 5 e o 3 estão abaixo dele.

plan-book = Joguem a partida do livro
plan-book-do =
    Cada dupla arruma as nove cartas na mesa e tenta pôr no lugar o 10, o 9 e o 8. Mostre o segundo slide no
    final.
plan-book-ask = Qual carta deve ir primeiro para o lugar, e do que ela precisa?
plan-book-expect = Primeiro vem o 10, que precisa de uma coluna vazia. A partida inteira leva { $count } movimentos.

plan-book-end = Terminem a partida do livro
plan-book-end-do = As duplas montam a posição da folha e jogam até o fim.
plan-book-end-ask = O que a última etapa tem de especial?
plan-book-end-expect =
    O 6, o 5, o 4 e o 3 estão em ordem, e o 2 está livre. São 31 movimentos, como em uma Torre de Hanói de cinco
    { disc }s.

plan-winnable = Expliquem por que sempre é possível vencer
plan-winnable-do = Experimente o argumento com três cartas sobre a mesa. Depois, os alunos o escrevem, uma parte de cada vez.
plan-winnable-ask = Se sempre dá para vencer com duas cartas, como isso ajuda com três?
plan-winnable-expect = Podemos juntar as duas cartas menores onde quisermos. Isso libera a maior carta, e depois elas podem se juntar a ela.

plan-challenge = Proponha o desafio
plan-challenge-do = As duplas montam esta posição e procuram o caminho mais curto.
plan-challenge-ask = O que precisa acontecer antes que { pt-o-maior-disco } possa se mover?
plan-challenge-expect = { CAPITAL(pt-todos) } { pt-os-discos } que estão no caminho d{ pt-ele } precisam sair antes. O mínimo de movimentos está nas anotações do slide.

plan-investigate = Investiguem um problema aberto
plan-investigate-do =
    O problema do slide é a última questão da folha de aprofundamento, mas todos trabalham nele, em grupos. O gabarito dessa
    folha diz o que os alunos podem descobrir.
plan-investigate-ask = Qual é o menor caso que vocês poderiam testar?
plan-investigate-expect = Procure ver uma tabela de resultados, uma conjectura e um teste dessa conjectura. Não é preciso chegar a uma resposta completa.

plan-sum-up = Faça o fechamento
plan-sum-up-do = Faça a pergunta a seguir antes de mostrar o slide.
plan-sum-up-ask = O que vocês contariam a um colega que faltou a esta aula?
plan-sum-up-expect = Veja se os alunos dizem as ideias do slide com suas próprias palavras.

plan-every-deal = Encerre com o resultado
plan-every-deal-do = Faça uma votação e depois mostre o slide.
plan-every-deal-ask = Será que sempre dá para pôr as cartas em ordem, por mais misturadas que estejam no começo?
plan-every-deal-expect = Sim, sempre dá. Só muda o número de movimentos.

plan-ticket = Bilhete de saída
plan-ticket-do = Cada aluno responde sozinho às duas perguntas e entrega o bilhete ao sair.

plan-recap = Retome a aula anterior
plan-recap-do = Devolva os kits e as folhas. Peça a uma dupla que mostre o jogo à turma.
plan-recap-ask = O que descobrimos na última aula?
plan-recap-expect = Veja se os alunos citam as ideias do segundo slide.

## O que uma aula descobriu, para o último slide, e as perguntas do bilhete de saída.

found-first-rules = Movemos { pt-um-disco } de cada vez.
found-our-results = Uma { tower } de três { pieces } precisa de 7 movimentos. Com quatro { pieces }, são 15.
found-secret = Mova a { tower } pequena, depois { pt-o-maior-disco } e de novo a { tower } pequena.
found-play = É possível mover uma { tower } de três { pieces } em 7 movimentos.
found-conjecture = Mais de uma regra serve para 1, 3 e 7, então precisamos testar as regras.
found-test = A regra “dobrar e somar um” passou no nosso teste.
found-key-idea = Para mover uma { tower }, mova duas vezes a { tower } menor e uma vez { pt-o-maior-disco }.
found-formula = Uma { tower } de \(n\) { pieces } exige \(2^n - 1\) movimentos.
found-cases = Uma função recursiva precisa de um caso base e de um caso recursivo.
found-stack = A pilha guarda as chamadas que começaram e ainda não retornaram.
found-induction = A indução prova que uma { tower } de \(n\) { pieces } exige \(2^n - 1\) movimentos.
found-binary = O número do movimento, em binário, diz onde está cada { piece }.
found-neighbours = Se todo movimento começa ou termina { on } { $b }, levar uma { tower } de { $a } para { $c } exige \(3^n - 1\) movimentos.
found-iterative = { CAPITAL(pt-o-menor-disco) } se move uma vez sim, outra não, sempre no mesmo sentido.
found-graph = As posições formam uma figura como o triângulo de Sierpiński.
found-doctor = As dez peças do Doutor precisam de { $ten } movimentos.
found-circling = Cada peça gira pelo tabuleiro em um só sentido.
found-easy-deal = Para vencer uma partida, pense primeiro na maior carta.
found-strategy = Ponha primeiro a maior carta no lugar. Junte na coluna auxiliar as cartas que a bloqueiam.

ticket-title = { $title }: bilhete de saída
ticket-heading = Antes de sair
ticket-may-it-go = { $game ->
    [patience] O 6 pode ficar abaixo do 4? Explique por quê.
   *[other] { CAPITAL(pt-o-disco) } 3 pode ficar em cima d{ pt-o-disco } 2? Explique por quê.
}
ticket-may-it-go-answer = { $game ->
    [patience] Não. Uma carta só pode ficar abaixo de uma carta maior.
   *[other] Não. { CAPITAL(pt-um-disco) } maior nunca pode ficar em cima de { pt-um-disco } menor.
}
ticket-where-may-it-go = Qual { piece } pode ir para qualquer { peg }, não importa o que esteja lá? Explique por quê.
ticket-where-may-it-go-answer = { CAPITAL(pt-o-menor-disco) }, porque não existe { piece } menor que { pt-ele } para impedir o movimento.
ticket-fewest = Qual é o menor número de movimentos para uma { tower } de três { pieces }? Qual { piece } se move só uma vez?
ticket-fewest-answer = São 7 movimentos. { CAPITAL(pt-o-maior-disco) } se move só uma vez.
ticket-conjecture = Escreva sua regra. O que ela prevê para uma { tower } de cinco { pieces }?
ticket-conjecture-answer =
    Aceite qualquer regra que sirva para 1, 3 e 7. “Dobrar e somar um” prevê 31, e “somar 2, 4, 6, 8” prevê 21.
ticket-where =
    Você está levando uma { tower } de { $a } para { $c } e agora vai mover { pt-o-maior-disco }. Onde estão { pt-todos }
    { pt-os-outros-discos }? Explique por quê.
ticket-where-answer = Estão { pt-todos } { on } { $b }. Em qualquer outro lugar, atrapalhariam { pt-o-maior-disco }.
ticket-next = Uma { tower } de seis { pieces } precisa de 63 movimentos. De quantos movimentos precisa uma { tower } de sete { pieces }? Mostre a conta.
ticket-next-answer = Precisa de 63 + 1 + 63 = 127 movimentos.
ticket-formula = Escreva a fórmula do mínimo de movimentos e aplique-a a uma { tower } de nove { pieces }.
ticket-formula-answer = A fórmula é \(2^n - 1\), e \(2^9 - 1 = 511\).
ticket-base-case = Qual é o caso base da nossa função? O que aconteceria sem ele?
ticket-base-case-answer =
    É \(n = 1\), quando a função imprime um movimento e não faz nenhuma chamada. (Na função da folha de aprofundamento, é \(n = 0\).)
    Sem ele, as chamadas continuariam até encher a pilha.
ticket-stack = A função está movendo cinco { pieces } e imprime agora o primeiro movimento. Quantas chamadas há na pilha? Explique por quê.
ticket-stack-answer = Há cinco: as chamadas para 5, 4, 3, 2 e 1 { piece }. Nenhuma delas retornou ainda.
ticket-recurrence = Certa { tower } exige 8191 movimentos. Quantos movimentos ela exigiria com { pt-um-disco } a mais? E com { pt-um-disco } a menos?
ticket-recurrence-answer = Com { pt-um-disco } a mais, 2 × 8191 + 1 = 16.383 movimentos. Com { pt-um-disco } a menos, (8191 − 1) ÷ 2 = 4095 movimentos.
ticket-geometric = Em uma sequência numérica, \(w_(n+1) = 3w_n + 4\). Que número você pode somar a cada termo para obter uma progressão geométrica?
ticket-geometric-answer = Basta somar 2, pois \(w_(n+1) + 2 = 3(w_n + 2)\).
ticket-induction = Quais são as duas coisas que uma demonstração por indução precisa mostrar?
ticket-induction-answer =
    Ela precisa mostrar que a afirmação vale no primeiro caso e que, se vale para \(k\), então vale para \(k + 1\).
ticket-binary = Em binário, 96 é 1100000. Contando a partir d{ pt-o-menor-disco }, qual { piece } faz o movimento 96? Explique por quê.
ticket-binary-answer = { CAPITAL(pt-o) } sext{ pt-o } menor { piece }, porque o último 1 está na sexta casa a partir da direita.
ticket-neighbours =
    Se todo movimento deve começar ou terminar { on } { $b }, são necessários 80 movimentos para levar quatro { pieces } de { $a } para { $c }. Quantos
    movimentos são necessários para cinco { pieces }? Mostre a conta.
ticket-neighbours-answer = São necessários 3 × 80 + 2 = 242 movimentos.
ticket-iterative = Na solução mais curta, qual { piece } faz o movimento 99? Explique por quê.
ticket-iterative-answer = { CAPITAL(pt-o-menor-disco) }, porque { pt-ele } faz todos os movimentos de número ímpar.
ticket-graph = Com sete { pieces }, há 2187 posições. Quantas posições há com oito { pieces }? Explique por quê.
ticket-graph-answer = Há 3 × 2187 = 6561 posições, porque { pt-o } nov{ pt-o } { piece } pode estar em três lugares.
ticket-doctor = O Toymaker põe mais uma peça na pirâmide, que fica com onze. Quantos movimentos ele deve permitir agora? Mostre a conta.
ticket-doctor-answer = Ele deve permitir 2 × { $ten } + 1 = 2047 movimentos.
ticket-circling = A peça 5 gira no sentido { $a } → { $b } → { $c } → { $a }. Em que sentido gira a peça 3? Explique por quê.
ticket-circling-answer = No mesmo sentido. A peça 4 gira no sentido contrário ao das duas.
ticket-first-card = Para vencer uma partida, qual carta você deve pôr no lugar primeiro? Onde ela deve ficar?
ticket-first-card-answer = Primeiro vem a maior carta, que deve ficar no alto de uma coluna.
ticket-winnable = Um colega diz que algumas partidas são impossíveis de vencer. O que você responde?
ticket-winnable-answer =
    É possível vencer qualquer partida. Junte as cartas menores fora do caminho, ponha a maior carta no lugar e faça o mesmo com as restantes.

## A apresentação. Cada tópico começa com um marcador. $level é o nível, $f dá nome ao total de movimentos, e $a, $b e $c são os pinos.
## $eight e $ten são os totais de movimentos para oito e para dez peças.

talk-move = { $number }. { $game ->
    [patience] O { $piece }: { $from } → { $to }
   *[other] { $from } → { $to }
}
talk-picture = Figura { $number }
talk-step-time = Esta etapa leva { $count } { $count ->
    [one] minuto
   *[other] minutos
}.
talk-step-ask = Pergunte: { $ask } Resposta esperada: { $expect }
talk-step-next = A próxima etapa não tem slide. { $directions }
talk-cover-notes =
    Quando um slide fizer uma pergunta, dê tempo à turma antes de clicar. Cada dupla precisa { $game ->
        [patience] das cartas do 2 ao 10 de um naipe
       *[other] do kit para recortar ou de quatro objetos de tamanhos diferentes que possam ser empilhados
    }.
talk-film-notes = No modo de apresentação, o filme roda sozinho e depois recomeça. Deixe-o passar uma vez sem comentar.

talk-film-key-idea-title = A ideia central em movimento

talk-film-recursion-title = As chamadas, uma a uma

talk-film-doubling-title = Veja os movimentos dobrarem

talk-film-growth-title = Não cabe no gráfico

talk-film-binary-title = Contar em binário resolve o jogo

talk-film-graph-title = Um mapa de todas as posições

talk-film-counter-title = O Doutor joga

talk-tale-title = { $game ->
   *[towers] A torre de ouro
    [trilogic] O jogo do Toymaker
    [patience] Uma bagunça de cartas
}
talk-tale = { $game ->
   *[towers] • Há muito tempo, uns monges tinham uma torre de { disc }s de ouro. • Eles precisavam mudá-la de lugar. • Você pode ajudar?
    [trilogic] • O Toymaker prendeu o Doutor. • Para escapar, o Doutor precisa mover esta pirâmide. • Você pode ajudar?
    [patience] • Estas cartas estão bagunçadas. • Queremos todas em ordem, em uma só coluna. • Você consegue?
}

talk-first-rules-title = { $game ->
    [patience] A carta menor fica abaixo da maior
   *[other] Nunca ponha { pt-o } grande sobre { pt-o } pequen{ pt-o }
}
talk-first-rules = { $game ->
    [patience] Mova uma carta de cada vez, sempre a última da coluna.
   *[other] Mova { pt-um-disco } de cada vez.
}

talk-quiz-title = Polegar para cima ou para baixo?
talk-quiz = Quais movimentos são permitidos?
talk-quiz-notes = Faça uma votação para cada figura. Antes de clicar, peça a um aluno que explique o motivo.

talk-quiz-answer-title = Você acertou?
talk-quiz-answer = {""}
talk-quiz-answer-notes = A figura 1 mostra que { pt-um-disco } pode ficar { pt-em-cima } de outr{ pt-o } bem maior. Não precisa ser { pt-o } do tamanho seguinte.

talk-your-turn-title = Sua vez
talk-your-turn = { $game ->
    [patience] • Este é um novo jogo. As cartas já estão em ordem. • Leve todas para { $c }.
   *[other] • Leve a { tower } para { $c }.
} • Conte seus movimentos. • Você consegue usar menos movimentos?

talk-our-results-title = Nossos recordes
talk-our-results = O que você percebe?

talk-stuck-title = { CAPITAL(pt-o-maior-disco) } está pres{ pt-o }
talk-stuck = • O que está atrapalhando? • Para onde { pt-os-outros-discos } podem ir?

talk-secret-title = O segredo tem três passos
talk-secret = {""}
talk-secret-notes =
    Repitam os passos em coro: { tower } pequena, maior { piece }, { tower } pequena. Se o recorde da turma com
    quatro { pieces } passou de 15, deixe uma dupla tentar de novo agora.

talk-best-way-title = Três { pieces }, passo a passo
talk-best-way = {""}
talk-best-way-notes =
    Pare após o movimento 3 e pergunte o que a turma vê. A { tower } pequena mudou de lugar, e { pt-o-maior-disco } está livre.

talk-story-title = { $game ->
   *[towers] Um quebra-cabeça de 1883
    [trilogic] Um jogo contra o Toymaker
    [patience] Um jogo de cartas de 1909
}
talk-story = { $game ->
   *[towers]
        • O matemático Édouard Lucas o vendia como brinquedo, com oito { disc }s.
        • A torre inteira deve ir para outro pino.
        • Parece fácil. Quanto tempo leva?
    [trilogic]
        • Em uma história de Doctor Who, de 1966, o Toymaker obriga o Doutor a jogar.
        • A pirâmide deve ser remontada em outro canto.
        • Os movimentos são contados, e nenhum pode ser desperdiçado.
    [patience]
        • Embaralhe as cartas do 2 ao 10 de um naipe e faça três fileiras de três.
        • Para vencer, forme uma sequência: uma coluna em ordem, com o 10 no alto.
        • É sorte ou habilidade?
}
talk-story-notes = { $game ->
   *[towers] Lucas assinou o quebra-cabeça como “N. Claus de Siam”, um anagrama de “Lucas d’Amiens”.
    [trilogic] A história é The Celestial Toymaker, e o vilão é o Fabricante de Brinquedos. O jogo é a Torre de Hanói de Lucas, de 1883, com uma pirâmide fatiada no lugar da torre.
    [patience] A figura mostra a partida resolvida em A New Book of Patience Games. Vamos começar com menos cartas.
}

talk-rules-title = Duas regras
talk-rules = • { rule-one } • { rule-two }
talk-rules-notes = { CAPITAL(pt-um-disco) } pode ficar { pt-em-cima } de qualquer { piece } maior, e não só d{ pt-o } do tamanho seguinte. { CAPITAL(pt-um-pino) } { pt-vazio } aceita qualquer { piece }.

talk-try-title = Experimente
talk-try = { $game ->
    [patience] • Este é um novo jogo. As cartas já formam uma sequência. • Leve a sequência de { $a } para { $c }.
   *[other] • Leve esta { tower } de { $a } para { $c }.
} • Conte seus movimentos. • Qual é o menor número de movimentos que você consegue?
talk-try-notes = Uma dupla com dificuldade pode começar com { pt-dois } { pieces }.

talk-two-title = { CAPITAL(pt-dois) } { pieces } exigem 3 movimentos
talk-two = {""}
talk-two-notes = Pergunte por que dois movimentos não bastam: { pt-o-menor-disco } precisa se mover uma vez para sair do caminho e outra para voltar.

talk-three-title = Três { pieces } exigem 7 movimentos
talk-three = Repare no momento em que { pt-o-maior-disco } se move.
talk-three-notes = Pare após o movimento 3. { CAPITAL(pt-o) }s { pt-dois } { pieces } menores acabaram de resolver o jogo menor, e os movimentos de 5 a 7 fazem isso de novo.

talk-table-title = O que vem depois?
talk-table = • Ache uma regra que sirva para estes números. • O que a sua regra prevê para quatro { pieces }?
talk-table-notes = Uma conjectura é um palpite que está de acordo com os resultados obtidos até o momento.

talk-rivals-title = Duas regras servem. Qual é a certa?
talk-rivals = Como podemos descobrir?
talk-rival-gaps = Somar 2, 4, 6…
talk-rival-doubling = Dobrar e somar 1

talk-pattern-title = O dobro mais um
talk-pattern = • 2 × 7 + 1 = 15, e 2 × 15 + 1 = 31. • Mas um padrão pode falhar. Por que este padrão continuaria?
talk-pattern-notes = Alguns terão notado que as diferenças dobram: 2, 4, 8, 16. É o mesmo padrão. Por enquanto, é só um palpite.

talk-largest-title = Quando { pt-o-maior-disco } pode se mover?
talk-largest =
    • { CAPITAL(pt-o-maior-disco) } precisa ir de { $a } para { $c }.
    • Onde { pt-os-outros-discos } devem estar nesse momento?
    • Quantos movimentos são necessários para levá-l{ pt-o }s até lá?
talk-largest-notes = { CAPITAL(pt-os-outros-discos) } não podem estar { on } { $a }, onde bloqueariam { pt-o-maior-disco }, nem { on } { $c }, para onde { pt-ele } vai.

talk-idea-title = A ideia central: resolver o jogo menor duas vezes
talk-idea = {""}
talk-idea-notes =
    Mostre a ideia segurando { pt-o }s três { pieces } menores em uma só mão. Levantá-l{ pt-o }s de uma vez é contra as regras, mas representa
    sete movimentos que já conhecemos. Nada aqui depende do número quatro.

talk-doubling-title = O dobro mais um
talk-doubling = Cada quadradinho é um movimento.
talk-doubling-notes =
    O quadradinho escuro é o movimento d{ pt-o-maior-disco }. Pergunte como será a próxima barra: 15, depois 1, depois 15, o que
    dá 31.

talk-first-move-title = Uma dica para o primeiro movimento
talk-first-move = Conte { pt-os-discos } antes de começar.
talk-first-move-odd = Se o número for ímpar, comece indo para { $c }.
talk-first-move-even = Se o número for par, comece indo para { $b }.
talk-first-move-notes = Se começarmos pelo outro lado, a { tower } cresce no lugar errado.

talk-add-one-title = Você consegue achar uma fórmula?
talk-add-one = Some um a cada número de movimentos. O que você percebe?

talk-formula-title = Uma fórmula: \(2^n - 1\)
talk-formula = • Somando um a cada total, os números simplesmente dobram. • Logo, uma { tower } de \(n\) { pieces } exige \(2^n - 1\) movimentos.
talk-one-more = Mais um
talk-formula-notes =
    Eis por que os números dobram: se um total é \(m\), o total seguinte é \(2m + 1\), que somado a um dá \(2(m + 1)\).

talk-recurrence-title = A recorrência
talk-recurrence = • Seja \({ $f }_n\) o mínimo de movimentos para uma { tower } de \(n\) { pieces }. { $level ->
    [sequences] • Para mover \(n + 1\) { pieces }, afaste \(n\) { pieces }, mova { pt-o-maior-disco } e traga de volta { pt-o }s \(n\) { pieces }.
   *[other] • Os três passos são um modo de movê-la, logo dão uma cota superior.
}
talk-recurrence-working = • \({ $f }_1 = 1\) { $level ->
    [sequences] • \({ $f }_(n+1) = 2{ $f }_n + 1\) • \(1, 3, 7, 15, ...\)
   *[other] • \({ $f }_n <= 2{ $f }_(n-1) + 1\)
}
talk-recurrence-notes = Associe cada parcela a um dos três passos.

talk-base-case-title = O caso base
talk-base-case = • O caso base é um problema tão pequeno que o resolvemos diretamente. • Uma { tower } de { pt-um-disco } exige um movimento.

talk-recursive-case-title = O caso recursivo
talk-recursive-case =
    • Para uma { tower } maior, aplique o mesmo método a uma { tower } menor. • Leve \(n - 1\) { pieces } para { pt-o-pino } auxiliar.
    • Mova { pt-o-maior-disco }. • Leve { pt-o }s \(n - 1\) { pieces } para o destino.
talk-recursive-case-notes =
    Uma função que chama a si mesma é recursiva. Cada chamada tem { pt-um-disco } a menos, por isso sempre se acaba chegando ao caso
    base.

talk-code-title = A ideia como função
talk-code = Onde está o caso base? Onde está o caso recursivo?
talk-code-notes =
    Associe as duas chamadas e a linha entre elas aos três passos. Os nomes d{ pt-o-lugar }s { pegs } são papéis, que cada chamada
    distribui de novo.

talk-stack-title = A pilha de chamadas
talk-stack =
    • Cada chamada espera o retorno da chamada que ela fez. • As chamadas que ainda não retornaram formam uma pilha, com a
    mais recente no topo.

talk-stack-later-title = Uma chamada retorna
talk-stack-later = A chamada do topo saiu da pilha, e a chamada que esperava por ela continua.
talk-stack-later-notes =
    Pergunte o que há na pilha no movimento 3. Há três chamadas de novo, pois a chamada para { pt-dois } { pieces } faz sua segunda chamada.
    No movimento 4, há só uma.

talk-tree-title = As chamadas formam uma árvore
talk-tree = Cada chamada faz um movimento. Leia os movimentos da esquerda para a direita.
talk-tree-notes =
    Os níveis têm 1, 2 e 4 movimentos, que somam 7. Siga o caminho do topo até um quadro qualquer: essas chamadas são a pilha
    naquele momento.

talk-bound-title = Não há como fazer melhor
talk-bound =
    • No primeiro movimento d{ pt-o-maior-disco }, { pt-os-outros-discos } estão { pt-no-terceiro-pino }. Isso exige pelo menos \(T_(n-1)\) movimentos.
    • Após o último movimento d{ pt-ele }, trazê-l{ pt-o }s de volta exige pelo menos mais \(T_(n-1)\).
    • Logo, \(T_n = 2T_(n-1) + 1\).
talk-bound-notes =
    Esta cota inferior vale para qualquer solução, por mais voltas que ela dê. Junto com a cota superior do slide anterior, ela dá a
    igualdade.

talk-induction-title = Demonstração por indução
talk-induction =
    • Base: \({ $f }_1 = 1 = 2^1 - 1\). • Passo: suponha que \({ $f }_k = 2^k - 1\) e calcule \({ $f }_(k+1)\). • A
    fórmula vale para 1 e passa de \(k\) para \(k + 1\). Logo, vale para todo \(n >= 1\).
talk-induction-working = • \({ $f }_(k+1) = 2{ $f }_k + 1\) • \(= 2(2^k - 1) + 1\) • \(= 2^(k+1) - 1\)
talk-induction-notes = Aponte as linhas, uma de cada vez.

talk-binary-rule-title = A posição após o movimento 11
talk-binary-rule =
    • { CAPITAL(pt-o) }s quatro { pieces } estão indo de { $a } para { $c }.
    • Em binário, 11 é 1011: um algarismo para cada { piece }, a partir d{ pt-o-maior }.
    • Como os algarismos indicam esta posição?
talk-binary-rule-notes =
    O movimento 8 levou { pt-o-maior-disco } para { $c }. Desde então, { pt-os-outros-discos } estão saindo de { $b } para se juntar a { pt-ele }.

talk-binary-example-title = Leia os algarismos a partir da esquerda
talk-binary-example =
    • Com 0, { pt-o-disco } está na sua origem. { CAPITAL(pt-o-disco) } seguinte vai dali para { pt-o-pino } auxiliar. • Com 1,
    está no seu destino. { CAPITAL(pt-o-disco) } seguinte vai { pt-do-pino } auxiliar para lá.
talk-binary-example-notes =
    { CAPITAL(pt-o-maior-disco) } vai de { $a } para { $c }, e seu algarismo é 1. Logo, está { on } { $c }, e { pt-o-disco }
    seguinte vai { pt-do-pino } auxiliar, { $b }, para { $c }. O algarismo d{ pt-ele } é 0, logo { pt-ele } ainda está { on } { $b }, e
    { pt-o } próxim{ pt-o } vai de { $b } para { $a }.

talk-neighbours-title = Sempre pelo meio
talk-neighbours =
    • Agora, são proibidos os movimentos diretos entre { $a } e { $c }. • Seja \(a_n\) o mínimo de movimentos para levar uma
    { tower } de { $a } para { $c }. • Como { pt-o-maior-disco } pode chegar lá?

talk-neighbours-answer-title = Cinco etapas: \(a_n = 3a_(n-1) + 2\)
talk-neighbours-answer = {""}
talk-neighbours-answer-notes =
    Todas as etapas são obrigatórias, logo esta também é uma cota inferior. Somando 1, obtemos uma progressão geométrica de razão 3, logo
    \(a_n = 3^n - 1\).

talk-one-way-title = Mão única
talk-one-way =
    • Agora, { pt-um-disco } só pode ir no sentido { $a } → { $b } → { $c } → { $a }. • Seja \(q_n\) o mínimo de movimentos para uma
    { tower } avançar um passo. • Seja \(r_n\) o mínimo para dois passos.

talk-one-step-title = Um passo no ciclo: \(q_n = 2r_(n-1) + 1\)
talk-one-step = {""}
talk-one-step-notes =
    A { tower } menor precisa sair do caminho indo para { $c }, que fica a dois passos. De { $c } para { $b } também são dois
    passos.

talk-two-steps-title = Dois passos: \(r_n = 2r_(n-1) + q_(n-1) + 2\)
talk-two-steps = {""}
talk-two-steps-notes =
    A etapa do meio tem um só passo, de { $c } para { $a }. Os totais são 1, 5, 15 e 43 para um passo, e 2, 7,
    21 e 59 para dois.

talk-four-pegs-title = Quatro { pegs }: guarde antes parte d{ pt-os-discos }
talk-four-pegs = Seja \(T_(n,p)\) o mínimo de movimentos com \(n\) { pieces } e \(p\) { pegs }. Qual \(k\) dá o menor total?

talk-geometric-title = Uma PG disfarçada
talk-geometric = Seja \(v_n = u_n + 1\), de modo que \(v_1 = 2\).
talk-geometric-working = • \(v_(n+1) = 2u_n + 2 = 2v_n\) • \(v_n = 2^n\) • \(u_n = 2^n - 1\)
talk-geometric-notes =
    Por que somar 1? A regra “dobrar e somar um” deixa o −1 fixo, e \(v\) mede a distância até ele. O mesmo
    truque resolve qualquer recorrência da forma \(u_(n+1) = au_n + b\), com \(a != 1\).

talk-iterative-title = Duas regras que resolvem o jogo
talk-iterative =
    • Nos movimentos ímpares, { pt-o-menor-disco } segue { $a } → { $b } → { $c } → { $a }.
    • Nos movimentos pares, não mexa n{ pt-ele }. Só resta um movimento possível.
    • Acabamos de fazer o movimento 5. Qual é o movimento 6?
talk-iterative-notes =
    Para terminar { on } { $c }, { pt-o-menor-disco } percorre { $a }, { $b }, { $c } se o número de { pieces } é par, e
    { $a }, { $c }, { $b } se é ímpar.

talk-sierpinski-title = O triângulo de Sierpiński
talk-sierpinski =
    • Cada rótulo é uma posição, e cada linha é um movimento.
    • A melhor solução percorre um dos lados.
    • Você vê três cópias de um mapa menor? Por que são três?
talk-sierpinski-notes =
    O rótulo indica { pt-o-pino } de cada { piece }, a partir d{ pt-o-maior-disco }. A cada { piece } a mais, a figura passa a ter três
    cópias da anterior e se aproxima cada vez mais do fractal de Sierpiński.

talk-timetable-title = Cada peça tem seu horário
talk-timetable =
    • Após o movimento 100, a peça 4 se moveu 6 vezes, pois 100 ÷ 16 = 6,25. • São duas voltas no tabuleiro, então a peça 4 está de novo
    em { $a }.
talk-timetable-first = 1º movimento
talk-timetable-every = Depois, a cada
talk-timetable-notes = Confira o exemplo: a peça 4 fez os movimentos 8, 24, 40, 56, 72 e 88.

talk-strategy-title = Uma estratégia para toda partida
talk-strategy =
    • Ache a maior carta que está fora do lugar.
    • Junte na coluna auxiliar as cartas que a bloqueiam.
    • Mova essa carta e repita.
talk-strategy-notes =
    A coluna auxiliar é a que não é nem a origem nem o destino da carta. Aqui, é a coluna { $c }. Juntar as cartas
    nela é o mesmo jogo, com menos cartas.

talk-winnable-title = Por que sempre é possível vencer?
talk-winnable =
    • Qualquer carta pode ficar abaixo da maior carta.
    • Então podemos afastar as cartas menores e levar a maior para uma coluna vazia.
    • Agora há uma carta a menos para arrumar.
talk-winnable-notes =
    Isto é indução: uma carta sozinha já é uma sequência, e cada passo só se apoia em jogos com menos cartas. Na figura,
    a coluna { $b } acabou de ser esvaziada para o 10.

talk-every-deal-title = { $level ->
    [primary] Você sempre pode vencer
   *[other] É possível vencer qualquer partida
}
talk-every-deal = { $level ->
    [primary] Por mais misturadas que as cartas estejam, dá para pôr todas em ordem.
   *[other] • Há { $deals } maneiras de distribuir as nove cartas. • Um computador venceu todas essas partidas.
}
talk-every-deal-notes =
    O motivo é que sempre podemos juntar as cartas menores fora do caminho da maior carta. Algumas partidas exigem só 6 movimentos,
    e as mais difíceis exigem 350.

talk-easy-deal-title = Uma partida fácil
talk-easy-deal = • Arrume estas quatro cartas na mesa. • Ponha todas em ordem em uma só coluna. • De quantos movimentos você precisa?

talk-easy-deal-answer-title = Um jeito de vencer
talk-easy-deal-answer = {""}
talk-easy-deal-answer-notes = No modo de apresentação, cada clique faz um movimento. Deixe a turma dizer cada movimento antes de você clicar.

talk-growth-title = Como cresce rápido
talk-growth =
    • Com { pt-um-disco } a mais, os movimentos praticamente dobram. • Uma { tower } de 10 { pieces } exige { $ten } movimentos. • Uma de 20
    exige mais de um milhão.
talk-growth-notes = É um crescimento exponencial: dez { pieces } a mais multiplicam o número de movimentos por cerca de mil.

talk-legend-title = O fim do mundo?
talk-legend =
    • Na lenda, monges estão movendo 64 { disc }s de ouro. • Quando eles terminarem, o mundo vai acabar. • Eles fazem um movimento
    por segundo. • Quanto tempo nos resta?
talk-legend-notes = A lenda foi inventada para vender o brinquedo.
talk-legend-answer-title = Não há pressa
talk-legend-answer = Isso é mais de 40 vezes a idade do Universo.
talk-legend-answer-working = • { $level ->
    [primary] Os monges precisam de { $moves } movimentos.
   *[other] Os monges precisam de \(2^64 - 1\) movimentos, ou seja, { $moves }.
} • Esses movimentos levam { $years } anos.
talk-legend-answer-notes = São cerca de 585 bilhões de anos, e o Universo tem 13,8 bilhões. Um computador que fizesse um bilhão de movimentos por segundo ainda levaria 585 anos.

talk-doctor-title = Quantos movimentos o Doutor pode fazer?
talk-doctor = • Com três peças, são 7 movimentos. Com quatro, são 15. • A pirâmide do Doutor tem dez peças. • De quantos movimentos ele precisa?
talk-doctor-notes = O Toymaker permite exatamente o mínimo de movimentos.
talk-doctor-answer-title = { $ten } movimentos, e nem um a mais
talk-doctor-answer = Com um movimento por segundo, o jogo leva 17 minutos.
talk-doctor-answer-notes = Basta um movimento errado para a conta não fechar mais. Metade dos movimentos, 512, é feita pela menor peça.

talk-deal-title = A partida de 1909
talk-deal = • Arrume estas nove cartas na mesa. • Qual carta você deve pôr no lugar primeiro? • Para onde ela pode ir?
talk-deal-notes = Esta é a partida resolvida em A New Book of Patience Games.
talk-stage = { $stage ->
    [1] O 10
    [2] O 9 e o 8
    [3] O 7
   *[4] O resto
}: { counted-moves }
talk-deal-answer-title = O livro vence em { counted-moves }
talk-deal-answer = O livro arruma as cartas da maior para a menor, e não há solução mais curta.
talk-deal-answer-notes = Outras distribuições exigem de 6 a 350 movimentos, e metade delas exige 147 ou mais; por isso, use as distribuições da folha.

talk-summary-title = O que descobrimos
talk-summary-notes = { $game ->
    [towers] Quando a turma tiver percebido o padrão, deixe que calcule o caso da torre de Lucas, de oito { disc }s. São { $eight } movimentos.
   *[other] Peça a uma dupla que mostre uma destas ideias com o kit.
}

talk-open-problem-title = { open-problem-title }
talk-open-problem = { open-problem-question }

talk-challenge-title = Seu desafio
talk-challenge =
    • A partir desta posição, tente { $aim }.
    { $rule ->
       *[free] {""}
        [adjacent] • { rule-adjacent }
        [cyclic] • { CAPITAL(pt-um-disco) } só pode ir para { pt-o-pino } logo à direita, ou d{ pt-o-lugar } últim{ pt-o-lugar } de volta para { $a }.
    }
    • O que deve acontecer antes de { pt-o-maior-disco } se mover?
talk-challenge-notes = Este não é o jogo clássico, por isso o total pode ser outro. A resposta: { $answer }.

## O simulador

player-mode = Modo
player-watch = Assistir
player-try = Jogar
player-no-script = Este simulador precisa de JavaScript.
player-move = Movimento
player-first = Ir para o início
player-first-key = Início (Home)
player-back = Movimento anterior
player-back-key = Movimento anterior (←)
player-play-key = Reproduzir ou pausar (Espaço)
player-play = Reproduzir
player-forward = Próximo movimento
player-forward-key = Próximo movimento (→)
player-last = Ir para o fim
player-last-key = Fim (End)
player-speed = Velocidade
player-speed-key = Velocidade (+ e −)
player-choose = Escolha { pt-um-pino }
player-undo-key = Desfazer (Backspace)
player-undo = Desfazer
player-restart = Recomeçar
player-save = Salvar jogo
player-pause = Pausar
player-start = Início: { $aim }.
player-invite-position = Clique ou arraste para { $aim } ({ $goal }).
player-invite = Clique ou arraste para { $aim }.
player-after = Após o movimento { $number }.
player-moved = Movimento { $number }: { $step }.
player-illegal = { caption-illegal }.
player-solved = Resolvido!
player-solved-in-par = Resolvido! Ninguém conseguiu com menos movimentos.
player-progress = { $number } de { $total }
player-score = Movimentos: { $number }
player-par = Mínimo possível: { $par }
player-best-known = Recorde conhecido: { $par }
player-holding = Você pegou { pt-o-disco } { $piece }. Para onde { pt-ele } vai?
player-put-back = { CAPITAL(pt-o-disco) } { $piece } voltou para { pt-o-pino } { $from }.
player-undone = Movimento desfeito.
player-refused = Não pode: { $reason }.
player-stack = { CAPITAL(peg) } { $peg }: { $pieces }.
player-nothing = { pt-vazio }
player-file = meus-movimentos.txt
player-task = { CAPITAL($aim) }.
player-goal = Objetivo
player-fewest = Muito bem! Ninguém consegue resolver com menos de { $number } movimentos.
player-as-best-known = Muito bem! Ninguém conhece um caminho com menos de { $number } movimentos.
player-beats-best-known = Incrível! Com { $number } movimentos, você superou o melhor caminho conhecido. Salve o jogo.
player-longer = Você resolveu em { $number } movimentos. O caminho mais curto tem { $extra } a menos.
player-longer-than-known = Você resolveu em { $number } movimentos. O melhor caminho conhecido tem { $extra } a menos.
player-detour = Ver onde você saiu do caminho mais curto
player-at-detour = Você saiu do caminho mais curto no movimento { $number }: { $step }. Tente outro movimento.
player-watched-detour = Até aqui, o caminho é o mais curto possível. O movimento { $number } é o primeiro desvio.
player-wrong-peg = { CAPITAL(pt-todos) } { pt-os-discos } estão { pt-no-pino } { $peg }, mas a tarefa é { $aim }.
player-stopped = O jogo para aqui, sem terminar: o movimento { $number } desrespeita as regras.
player-went-on = O desafio está resolvido aqui, mas a lista continua, e o movimento { $number } desrespeita as regras.
player-unfinished = A lista termina aqui, sem chegar ao objetivo.
player-locked = O jogo já está resolvido. Desfaça um movimento ou recomece.
player-restarted = De volta ao início. “Desfazer” recupera seu jogo.
player-restored = Seu jogo foi recuperado.
player-covered = { CAPITAL(pt-o-disco) } { $piece } está cobert{ pt-o }.
player-hint = Dica
player-show-move = O movimento
player-hint-empty = Dica: { pt-o-disco } { $piece } precisa que { pt-o-pino } { $to } fique { pt-vazio }.
player-hint-clear = Dica: { pt-o-disco } { $piece } precisa que { pt-os-discos } menores saiam { pt-do-pino } { $to }.
player-hint-uncover = Dica: { pt-o-disco } { $piece } deve ir para { pt-o-pino } { $to }, então tire antes o que está { pt-em-cima } d{ pt-ele }.
player-hint-free = Dica: pense n{ pt-o-disco } { $piece }. Para onde { pt-ele } precisa ir?
player-hint-move = Dica: mova { pt-o } { $step }.
player-hint-none = Não há dica para esta posição. Desfaça alguns movimentos e peça de novo.
player-hint-none-at-start = Não há dica para o início deste desafio. Faça alguns movimentos e peça de novo.
player-hints = Dicas: { $number }
player-open = Abrir
player-open-key = Abrir um jogo salvo
player-opened = Seu jogo salvo foi aberto.
player-not-a-game = Esse arquivo não é um jogo salvo deste desafio.
player-bad-line = Não dá para abrir esse arquivo: a linha { $number } não é um movimento válido.
player-my-best = Meu recorde
player-sizes = { CAPITAL(pieces) }
player-clear-bests = Apagar meus recordes
player-restore-bests = Recuperar meus recordes
player-panels = Painéis
player-panel-tree = Árvore
player-panel-code = Código
player-panel-stack = Pilha
player-panel-binary = Binário
player-panel-graph = Grafo
player-binary-heading = Movimento em binário, por { piece }
player-piece = { piece } { $piece }
player-run = { piece } { $piece }: mov. { $first }–{ $last }
player-lone-move = { piece } { $piece }: mov. { $first }
player-graph-alt = O grafo das posições, com o caminho até aqui
player-help = Regras e teclas
player-close = Fechar
player-help-rules = As regras
player-help-watch = Para assistir
player-help-watch-keys =
    As setas ou um passador de slides percorrem os movimentos. <kbd>Espaço</kbd> reproduz ou pausa, <kbd>Home</kbd> e
    <kbd>End</kbd> vão ao início e ao fim, e <kbd>+</kbd> e <kbd>−</kbd> mudam a velocidade.
player-help-try = Para jogar
player-help-try-keys =
    Arraste { pt-um-disco }, ou toque { pt-no-pino } d{ pt-ele } e depois em outr{ pt-o-lugar }. No teclado, digite as letras d{ pt-o-lugar }s { pt-dois-pinos }{ $cards ->
        [true] , ou o número de uma carta (0 para o 10) e depois uma letra
       *[false] {""}
    }. <kbd>Esc</kbd> devolve { pt-o-disco } ao lugar, e <kbd>Backspace</kbd> desfaz um movimento.
player-help-kept = Seu jogo e seus recordes ficam guardados neste aparelho, se o navegador permitir.
player-help-named-keys = As letras contam a partir da esquerda: <kbd>A</kbd> é { $first }, <kbd>B</kbd> é { $second }, e assim por diante.

## Números e listas

number-group-separator = .
number-with-fraction = { $whole },{ $fraction }
list-separator = {", "}
clause-separator = {"; "}
labelled = { $label }: { $text }
number = { $count }
# Em português, [one] também abrange o zero; por isso há variantes [0] com o plural.
pt-movimentos = { $count ->
    [0] movimentos
    [one] movimento
   *[other] movimentos
}
pt-movimentos-validos = { counted-moves } { $count ->
    [0] válidos
    [one] válido
   *[other] válidos
}
counted-moves = { $count } { pt-movimentos }
counted-pieces = { $count } { $count ->
    [0] { pieces }
    [one] { piece }
   *[other] { pieces }
}

## Movimentos, posições e desafios

step = { piece } { $piece } de { $from } para { $to }
# Uma linha de uma solução, depois do seu número. O programa precisa conseguir lê-la de volta.
move-line = Mova { pt-o-disco } { $piece } de { $from } para { $to }
position = De { $game ->
    [patience] cima para baixo
   *[other] baixo para cima
}, { $stacks }.
position-stack = { pt-o-pino } { $peg } { $count ->
    [0] está { pt-vazio }
    [one] tem { pt-o-disco } { $pieces }
   *[other] tem { pt-os-discos } { $pieces }
}
any-peg = qualquer { peg }
puzzle = { counted-pieces } de { $from } para { $to }{ $pegs ->
    [3] {""}
   *[other] {" "}com { $pegs } { pegs }
}{ $rule ->
    [free] {""}
   *[other] , regra { rule-name }
}
proof-theorem = o mínimo demonstrado
proof-search = o mínimo, comprovado por busca exaustiva
proof-best-known = o melhor resultado conhecido (Frame–Stewart), sem prova de que é o mínimo

## Como uma lista de movimentos foi lida

assumed-pieces = { counted-pieces }
assumed-pegs = { $count } { pegs }
assumed-start = início em { $peg }
assumed-goal = objetivo { $peg }
assumed-roles = a origem é { $source } e o destino é { $target }
assumed-declared = { $parts }, como diz o arquivo
declared-game = { $name ->
   *[towers] Torre de Hanói
    [trilogic] Jogo Trilógico
    [patience] paciência
}
declared-rule = regra { rule-name }
declared-start = início { $start }
declared-goal = objetivo { $goal }
assumed-hints = { $count ->
    [0] nenhuma dica foi usada
    [one] 1 dica foi usada
   *[other] { $count } dicas foram usadas
}
assumed-towers-not-cards = torres, embora o { disc } 1 nunca se mova (para cartas, escolha a paciência)
assumed-table = uma tabela com as colunas { $columns }
assumed-peg-names = os pinos { $names } são { $pegs }
assumed-pegs-come-last = os pinos são os dois últimos números, e não os dois primeiros
assumed-steps-jump = a numeração conta os passos, mas salta de { $before } para { $after }
assumed-objects = objetos JSON que informam { $keys }
assumed-plan = um plano em que cada movimento diz de cima do que o { disc } sai e sobre o que ele fica
assumed-pattern = um movimento é escrito como `{ $pattern }`
assumed-other-words = { $count ->
    [one] 1 movimento está escrito
   *[other] { $count } movimentos estão escritos
} com outras palavras
assumed-total-differs = o total de { $total } dado no arquivo está errado, pois ele lista { counted-moves }
assumed-positions-agree = as posições impressas conferem com os movimentos
assumed-run-of-that-size = partida { $number } das { $count } do arquivo, que é a do tamanho pedido
assumed-discs-by-size = { $sizes } são os tamanhos dos { disc }s, mostrados a partir de 1
assumed-discs-from-zero = os { disc }s são numerados a partir de 0 e mostrados a partir de 1
assumed-largest-first = o { disc } { $highest } é o menor e é mostrado como 1
assumed-positions = cada linha é uma posição
assumed-stacks-from-the-top = as pilhas são escritas de cima para baixo
assumed-stacks-from-zero = os { disc }s são numerados a partir de 0 e mostrados a partir de 1
assumed-start-not-printed = a primeira linha é a posição após o movimento 1
assumed-skipped = { $count ->
    [one] ignorada a linha
   *[other] ignoradas as linhas
} { $lines }
assumed-skipped-many = ignoradas as linhas { $lines } e outras, { $count } ao todo
assumed-skipped-for = { $skipped } ({ $reason })
skipped-code = código-fonte de um programa
skipped-position = posições
skipped-labels = rótulos de um desenho
skipped-count = uma contagem
skipped-task = o enunciado, uma chamada ou um exemplo
skipped-several = sobre vários { disc }s de uma vez
skipped-outline = um resumo do método
skipped-told-twice = repetição
skipped-prose = uma frase fora da lista
doubt-on-lines = { $count ->
    [one] linha { $lines } (“{ $text }”)
   *[other] linhas { $lines } (a primeira: “{ $text }”)
}: { $what }
doubt-in-a-comment = os movimentos estão em um comentário, então talvez o programa nunca os tenha impresso
doubt-expected = os movimentos a seguir podem ser os esperados, e não os que foram feitos
doubt-negated = estas palavras podem dizer que um movimento não foi feito, mas ele foi contado
doubt-only-prose = isto é uma frase, e talvez não seja uma lista de movimentos
doubt-little-explained = os movimentos foram tirados daqui, mas a maior parte do arquivo não foi entendida
doubt-solved-in-part = esta parte do arquivo é, sozinha, uma solução completa
doubt-solved-without = isto foi contado, mas sem isso a lista é uma solução completa
doubt-solved-with = isto foi ignorado, mas com isso o arquivo contém uma solução completa
doubt-solved-backwards = se cada movimento indica primeiro o destino, a lista é uma solução completa
doubt-solved-without-numbers = se os números não indicam o que se move, a lista é uma solução completa
doubt-dropped = isto foi ignorado, mas pode ser um movimento
doubt-taken = isto foi contado como um movimento, mas pode ser só um comentário
doubt-unread = pode haver aqui um movimento que não pôde ser lido
doubt-left-out = estes pontos podem estar no lugar de movimentos omitidos
doubt-ignored-number = cada movimento tem um número que foi ignorado; se ele indica o que se move, a lista está errada
doubt-wrong-size = o tamanho indicado neste movimento não é o daquilo que se move
doubt-pegs-by-play = os nomes não mostram qual é o destino, então se supôs que ele fica onde os movimentos terminam

## Legendas e painéis ao lado de um tabuleiro

caption-start = Início: { $task }{ $rule ->
    [free] {""}
   *[other] , pela regra { rule-name }
}
task-peg = levar { counted-pieces } para { pt-o-pino } { $peg }
task-any = ordenar { counted-pieces } em { pt-um-pino }
task-position = chegar a { $goal }
caption-move = { CAPITAL($step) }
caption-hurried = Avanço rápido
caption-step = { $step }
caption-solved = { $step }. Resolvido
caption-wrong-goal = { $step }. O objetivo era { $goal }
caption-unfinished = { $step }. Incompleto
caption-number = Movimento { $number }
caption-progress = Movimento { $number } de { $total }
caption-after = Após o movimento { $number }
caption-attempt = Movimento { $number }, para { $to }?
caption-illegal = O movimento { $number } é proibido: { $reason }
caption-call = Chamada de { $call }
caption-return = Retorno de { $call }
counter = de { counted-moves }
narration = { $what }.
narration-move = { $progress }: { $step }.
board-empty = Um tabuleiro vazio.
board-to-fill = Um tabuleiro vazio com { $count } { pegs }, para preencher.
shape-piece = { CAPITAL(piece) } { $piece }
shape-picture = Imagem
shape-title = Título
shape-text = Texto
shape-notes = Anotações
shape-slide = Slide
layout-cover = Slide de Título
layout-text = Título e Conteúdo
layout-title = Somente Título
layout-side = Texto ao lado de uma imagem
layout-night = Texto ao lado de uma imagem, fundo escuro
# A letra na face do valete, da dama e do rei.
court-card = { $rank ->
    [11] J
    [12] Q
   *[13] K
}
role-from = origem
role-to = destino
role-spare = aux
pseudocode-procedure = PROCEDIMENTO
pseudocode-if = SE
pseudocode-then = ENTÃO
pseudocode-else = SENÃO
pseudocode-output = ESCREVA
pseudocode-move = mover
pseudocode-end-if = FIM SE
pseudocode-end-procedure = FIM PROCEDIMENTO
panel-code = código
panel-stack = pilha
panel-binary = binário
panel-code-heading = Código
panel-stack-heading = Pilha de chamadas
panel-stack-more = … mais { $count }
panel-stack-return = volta à
panel-stack-line = linha { $number }
panel-output-heading = Saída
panel-binary-heading = em binário

## Diagramas

strip-start = início
strip-blank = { piece } ___ de ___ para ___
strip-illegal = proibido: { $reason }
strip-after = Após { counted-moves }: { $position }
strip-illegal-description = É proibido o { $refusal }.
key-idea-title = A ideia central da recursão
key-idea-tower = Aqui, \(n = { $count }\). Trate \(n - 1\) { pieces } como um bloco.
key-idea-hold = Segure { pt-os-discos } menores como um bloco só.
key-idea-clear = Leve o bloco para { $to }: { counted-moves }.
key-idea-largest = Leve { pt-o-maior-disco } para { $to }: 1 movimento.
key-idea-rejoin = Leve o bloco para { $to }: mais { $count }, o que dá { $total }.
key-idea-split = Há { counted-pieces }. Trate \(k = { $held }\) d{ pt-ele }s como um bloco.
key-idea-park = Guarde o bloco { on } { $to }, usando { $pegs } { pegs }: { counted-moves }.
key-idea-rest = Leve o resto para { $to }, usando { $pegs } { pegs }: { counted-moves }.
key-idea-fetch = Traga o bloco de volta: mais { $count }, { $total } ao todo.
key-idea-general = \(n\) { pieces }, com \({ $held }\) d{ pt-ele }s em um bloco.
ages-life = Uma vida longa: 80 anos
ages-pyramids = Desde a construção das pirâmides: 4500 anos
ages-dinosaurs = Desde o fim dos dinossauros: 66 milhões de anos
ages-universe = Desde o início do Universo: 13,8 bilhões de anos
ages-tower = Para mover a torre de ouro: { $billions } bilhões de anos
ages-times = cerca de { $times } vezes esse tempo
key-idea-blank = Mova ________ de ___ para ___.
tree-title = Árvore de recursão
tree-description = A árvore de recursão de { counted-moves }, mostrada com { $nodes } { $nodes ->
    [one] nó
   *[other] nós
}.
tree-blank-description = Uma árvore de recursão para preencher, a partir de { $root }.
tree-run = { $count ->
    [one] mov. { $first }
   *[other] mov. { $first }–{ $last }
}
tree-whole = { counted-pieces }: { $from } → { $to }
tree-park = guardar { $count } { on } { $to }
tree-rest = levar { $count } para { $to }
tree-fetch = trazer { $count } para { $to }
tree-using = com { $pegs } { pegs }
tree-step = { piece } { $piece }: { $from } → { $to }
tree-waste = { $count } mov., mínimo { $needed }
tree-more = e mais { $count }
tree-blank-moves = _____ mov.
tree-here-and-below = daqui para baixo
tree-waste-note = O contorno grosso marca um trecho que gasta mais movimentos que o necessário.
tree-illegal-note = A lista para em um movimento proibido ({ $refusal }).
tree-unfinished-note = Estes movimentos não chegam ao objetivo.
graph-title = O grafo das posições
graph-description = As { $positions } posições de { counted-pieces }, ligadas pelos movimentos que a regra { rule-name } permite.
graph-shortest = Uma solução mínima: { counted-moves }
graph-played = Caminho percorrido: { counted-moves }
graph-labels = O rótulo indica { pt-o-pino } de cada { piece }, d{ pt-o-maior } para { pt-o-menor }.
graph-signs = Nos rótulos, { $signs }.
graph-sign = { $sign } é { $peg }
graph-illegal = Depois, um movimento proibido ({ $refusal }).
chart-title = O crescimento de \(2^n - 1\)
chart-discs = Número de { pieces }, \(n\)
chart-pieces = Número de { pieces }
chart-moves = Movimentos
chart-moves-log = Movimentos (escala log)
chart-description = O mínimo de movimentos para uma { tower } de 1 a { counted-pieces }. { $ends }
chart-end = { $curve } chega a { $count }.
chart-blank-title = Eixos
chart-blank-description = Eixos vazios para marcar os movimentos em função do número de { pieces }, até { counted-pieces }.
curve-three-pegs = Três { pegs }: \(2^n - 1\)
curve-four-pegs = Quatro { pegs }
curve-five-pegs = Cinco { pegs } (melhor conhecido)
curve-adjacent = Adjacente, de A a C: \(3^n - 1\)
curve-cyclic = Cíclica, de A a C
doubling-title = O dobro mais um
doubling-sum = 2 × { $before } + 1 = { $count }
doubling-note = Cada barra tem duas cópias da barra de cima e um movimento d{ pt-o } nov{ pt-o } { piece }, { pt-o-maior }.
doubling-description = Barras de movimentos, de 1 a { counted-pieces }: { $sums }.
time-title = A lenda d{ pt-os-discos }
time-heading = Tempo gasto a { $rate ->
    [one] um movimento
   *[other] { $rate } { WHOLE($rate) ->
        [one] movimento
       *[other] movimentos
    }
} por segundo { $short ->
    [true] (escala log)
   *[false] (escala log; um ano tem 365,25 dias)
}
time-description = { $heading }. { $times }.
time-blank-description = Eixos vazios. { $heading }.
time-label = { counted-pieces }: { $time }
time-taken = { $count } { $unit ->
   *[year] ano
    [day] dia
    [hour] hora
    [minute] minuto
    [second] segundo
    [millisecond] milissegundo
    [microsecond] microssegundo
    [nanosecond] nanossegundo
}{ WHOLE($count) ->
    [one] {""}
   *[other] s
}
time-taken-power = { $leading } × 10{ $power } anos
landmark-nanosecond = um nanossegundo
landmark-microsecond = um microssegundo
landmark-millisecond = um milissegundo
landmark-second = um segundo
landmark-minute = um minuto
landmark-hour = uma hora
landmark-day = um dia
landmark-year = um ano
landmark-lifetime = { $short ->
    [true] uma vida
   *[false] uma vida (80 anos)
}
landmark-history = { $short ->
    [true] a História
   *[false] história escrita (5000 anos)
}
landmark-dinosaurs = { $short ->
    [true] dinossauros
   *[false] desde os dinossauros (66 milhões de anos)
}
landmark-universe = { $short ->
    [true] o Universo
   *[false] idade do Universo (13,8 bilhões de anos)
}
kit-mat-places = Um tabuleiro com os lugares { $places }.
kit-pieces-description = { CAPITAL(pieces) } numerad{ pt-o }s para recortar.

## Filmes. Cada legenda fica o tempo necessário para ser lida, por isso deve ser curta.

film-total = Com { counted-pieces }, são necessários { $sum } = { $moves } movimentos.
film-idea-question = Como levar { counted-pieces } de { $from } para { $to }?
film-idea-block = Pense n{ pt-o }s { $count } { pieces } menores como um só bloco.
film-idea-away = Primeiro, tire o bloco do caminho.
film-idea-largest = Agora { pt-o-maior-disco } pode se mover.
film-idea-back = Depois, ponha o bloco { pt-em-cima } d{ pt-ele }.
film-idea-but = Mas as regras só permitem mover { pt-um-disco } por vez.
film-idea-rewind = Vamos rever o passo 3 e olhar dentro do bloco.
film-idea-inside = Ele segue os mesmos três passos, com um bloco menor.
film-idea-end = Todo bloco se move nesses três passos, até ser só { pt-um-disco }.
film-idea-step-block = Levar { counted-pieces } para { $to }
film-idea-step-piece = Levar { pt-o-disco } { $piece } para { $to }
film-recursion-calls = Para mover { counted-pieces }, movemos antes uma { tower } de { $fewer }.
film-recursion-circles = Cada círculo é uma chamada que move uma { tower } desse tamanho.
film-recursion-moves = Cada chamada faz um movimento próprio, e então se acende.
film-recursion-middle = Na metade do caminho, { pt-o-maior-disco } se move.
film-recursion-second = Depois, uma segunda chamada move de novo { counted-pieces }.
film-recursion-levels = Cada nível tem o dobro de movimentos do anterior.
film-recursion-add = Agora, some os níveis.
film-recursion-next = Outro nível teria { $count } chamadas. Os { $gaps } movimentos cabem nos { $gaps } vãos entre elas.
film-recursion-posts = próximo nível: { $count }
film-doubling-one = { CAPITAL(pt-um-disco) } precisa de um movimento. Cada movimento é um tijolo.
film-doubling-copy = Para { pt-dois } { pieces }, faça duas cópias e ponha um movimento no meio.
film-doubling-away = Primeiro, a { tower } anterior sai do caminho.
film-doubling-back = Por fim, a { tower } anterior se move de novo.
film-doubling-between = Depois, { pt-o } nov{ pt-o } { piece } se move uma vez.
film-doubling-again = Cada { piece } a mais dobra os movimentos e acrescenta mais um.
film-doubling-powers = Cada total é uma potência de dois menos um.
film-growth-question = Quantos movimentos são necessários à medida que a { tower } cresce?
film-growth-off = A curva saiu do gráfico, então vamos nos afastar.
film-growth-doubles = Cada { piece } a mais faz o número de movimentos mais que dobrar.
film-growth-steeper = Com uma regra mais rígida, os movimentos crescem ainda mais depressa.
film-growth-overtakes = Com { counted-pieces }, \(2^n - 1\) ultrapassa { $other }.
film-binary-digits = Vamos contar em binário. Cada dígito pertence a { pt-um-disco }.
film-binary-turns = Quando um dígito vira 1, { pt-o-disco } dele se move.
film-binary-smallest = { CAPITAL(pt-o-menor-disco) } gira sempre no mesmo sentido: { $first }, { $second }, { $third }.
film-binary-largest = O dígito da esquerda, o d{ pt-o-maior-disco }, muda uma só vez.
film-binary-others = Fora { pt-o-menor }, cada { piece } só tem um lugar para onde ir.
film-binary-end = Conte até { $total } em binário. O dígito que vira 1 diz qual { piece } mover.
film-graph-dots = Cada ponto é uma posição, e cada linha é um movimento.
film-graph-copies = { CAPITAL(pt-o) } nov{ pt-o } { piece } pode estar em três lugares, então fazemos três cópias.
film-graph-copy = { $piece } em { $peg }
film-graph-joins = Os movimentos d{ pt-o } nov{ pt-o } { piece } ligam as cópias.
film-graph-again = O mesmo acontece com cada { piece } a mais.
film-graph-sierpinski = O grafo vai virando o triângulo de Sierpiński.
film-graph-shortest = { $straight ->
    [true] A solução mais curta segue reto por um dos lados.
   *[false] Este é um caminho mínimo até o objetivo.
}
film-graph-end = Com { counted-pieces }, há { $positions } posições. O caminho mais curto tem { $moves }.
film-graph-played = Agora siga os movimentos que foram feitos de fato.
film-graph-best = Esta partida levou { counted-moves }: não dá para fazer com menos.
film-graph-outcome = { $solved ->
    [true] Esta partida levou { counted-moves }.
   *[false] Esta partida parou após { counted-moves }, sem chegar ao objetivo.
} A solução mais curta leva { $shortest }.
film-legend-story = Diz a lenda que monges devem mover uma torre de ouro de { counted-pieces }.
film-legend-pace = Suponha que façam um movimento por segundo.
film-legend-minute = Passa um minuto.
film-legend-day = Passam um dia e uma noite.
film-legend-lifetime = Passa uma vida inteira.
film-legend-dinosaurs = Passam 66 milhões de anos: o tempo desde os dinossauros.
film-legend-universe = Eles já trabalham há tanto tempo quanto o Universo existe.
film-legend-rest = Eles continuam até terminar a torre.
film-legend-left = Até agora, eles fizeram cerca de { $percent }% dos movimentos.
film-legend-heading = { CAPITAL(pieces) } que ainda não se moveram
film-age-minute = Após um minuto
film-age-day = Após um dia
film-age-lifetime = Após uma vida (80 anos)
film-age-dinosaurs = Após 66 milhões de anos
film-age-universe = Após a idade do Universo
film-age-end = No fim
film-legend-whole = A tarefa inteira, em idades do Universo
film-legend-finished = A um movimento por segundo, { counted-pieces } levam { $time }.
film-legend-unfinished = A um movimento por segundo, { counted-pieces } levam { $time }: cerca de { $times } vezes a idade do Universo.
film-toymaker-story = O Toymaker dá ao Doutor exatamente { $total } movimentos e conta cada um deles.
film-toymaker-doubles = Cada pirâmide maior leva o dobro de movimentos, e mais um.
film-toymaker-half = Foram { counted-moves } só para liberar a maior peça.
film-toymaker-again = Agora é preciso mover de novo as outras { $count } peças.
film-toymaker-last = Falta só um movimento.
film-toymaker-mark = { counted-pieces }: { $moves } movimentos

## Correção

finding-shortest = { counted-moves }, uma solução mínima
finding-best-known = { counted-moves }, tão curta quanto a melhor solução conhecida ({ $best }), que não se provou ser mínima
finding-longer = { counted-moves }, { $extra } a mais que o mínimo
finding-longer-than-best-known = { counted-moves }, { $extra } a mais que a melhor solução conhecida, que não se provou ser mínima
finding-not-compared = { counted-moves }; o desafio é grande demais para a busca, então não se sabe se esse é o mínimo
finding-wrong-peg = com { counted-moves }, a { tower } fica { pt-no-pino } { $peg }, mas o objetivo é { $goal }
finding-unfinished = não termina após { counted-moves }
finding-moves-to-go = não termina após { counted-moves }; precisa de pelo menos mais { $remaining }
finding-unreachable = não termina após { counted-moves }, e o objetivo é inatingível
finding-unavailable = não foi possível ler: { $cause }
finding-with-detour = { $finding }; o primeiro desvio é o movimento { $number }
finding-with-remark = { $finding }; { $remark }
marking-crashed = o programa parou com erro ({ $sign })
marking-other-size = é uma solução para { counted-pieces }, e não { $asked }
marking-went-on = estava resolvido no movimento { $number }, mas a lista continuou
bug-move-first = o movimento é feito antes das duas chamadas recursivas, e não entre elas
bug-move-last = o movimento é feito depois das duas chamadas recursivas, e não entre elas
bug-stops-early = o caso base está errado por uma unidade: a função para em n = 1 sem fazer esse movimento
bug-stops-late = o caso base está errado por uma unidade: a função ainda faz um movimento em n = 0
bug-call = { $call ->
    [1] a primeira chamada recursiva
   *[2] a segunda chamada recursiva
}
bug-missing-call = falta { bug-call }
bug-wrong-order = { bug-call } passa ({ $passed }), mas deveria passar ({ $right })
bug-wrong-call = { bug-call } é { $written }, mas deveria ser { $right }
bug-in-textbook = { $bug }, supondo que a função seja hanoi(n, { role-from }, { role-to }, { role-spare })
bug-in-function = { $bug }, na função { $signature }
bug-run-smaller = a execução usa n = { $count }, ou então para em n = 1 sem fazer esse movimento
bug-run-larger = a execução usa n = { $count }, ou então ainda faz um movimento em n = 0
signature-not-a-function = escreva a função como ela é definida, por exemplo solve(n, src, aux, dst), com até { $most } caracteres
signature-unknown-roles = não dá para saber, entre { $names }, quais são n, from, to e spare; informe também a ordem dos argumentos
signature-other-parameter = o código impresso só tem n, from, to e spare; retire `{ $name }`
signature-wrong-roles = os argumentos devem ser n, from, to e spare, uma vez cada, e tantos quantos a função tiver
bug-both = { $first }, e { $second }

## O que se diz ao professor sobre as folhas de uma turma

caution-few-versions =
    só { $count } das { $copies } versões { $count ->
        [one] é distinta
       *[other] são distintas
    }, porque estes exercícios variam pouco; acrescente um como solve, legal ou illegal-move
caution-resized = o desafio da folha para resolver à mão tem { counted-pieces }, e não { $asked }
unusable-no-such-exercise = `{ $text }` não está entre { $names }
unusable-set-too-large =
    um conjunto tem de 1 a { $copies } cópias de até { $exercises } exercícios; para ter mais, sorteie as questões com outra semente a cada novo conjunto
unusable-nothing-to-solve = o início já cumpre o objetivo, então o aluno não tem o que resolver
unusable-no-deal = nenhuma distribuição de { $cards } cartas tem mínimo entre { $least } e { $most }
unusable-needs-a-list = os exercícios follow, mistake e finish tratam de uma lista de movimentos, e não há nenhuma
unusable-template-lacks =
    o seu { $file } traz por extenso a função clássica, então o gabarito não serviria para a sua; use `{ $variable }` nele,
    como faz o original
unusable-draws-differ =
    { $file } sorteia uma coisa para o gabarito e outra para a folha; chame q.pick e q.scrambled fora das respostas
caution-not-in-notes = o seu notes.html não tem lugar para { $names }; faça a lista como no original
caution-no-place-for-logo = o seu sheet.html não tem lugar para o logotipo; use `logo` nele, como faz o original
caution-no-place-for-support =
    o seu sheet.html não tem lugar para os primeiros passos nem para as peças de recortar; use `tier` nele, como faz o original
caution-pictures-left-out =
    este formato só recebe as figuras do programa e as imagens escritas em um modelo como endereços data:; as outras aparecem como
    texto alternativo, entre colchetes
caution-beyond-latin = o pdfLaTeX não tem glifo para { $characters } e imprime no lugar um ponto de interrogação em uma caixa; prefira gerar um PDF ou um arquivo do Word
caution-no-pixels-in-latex = um arquivo .tex não pode conter um logotipo nem uma foto; acrescente a imagem com includegraphics
caution-no-pdf = { $cause }, por isso algumas páginas da aula não têm PDF; imprima as páginas web
unusable-needs-browser = { $cause }, por isso só um navegador pode gerar este PDF: imprima a página web e escolha “Salvar como PDF”
browser-edited-layout = seu { $file } é diferente do incluído
browser-own-styles = um modelo tem estilos ou scripts próprios
browser-own-pictures = um modelo tem uma imagem própria que não está escrita nele como endereço data:
browser-script = as fontes incluídas não têm glifo para { $characters }
font-too-large = uma fonte pode ter até { $megabytes } MB
font-not-a-font = não é uma fonte TrueType ou OpenType (.ttf, .otf ou .ttc)
font-damaged = a fonte está danificada ou incompleta, ou não tem contornos
palette-not-text = uma paleta é um arquivo de texto de até { $kilobytes } KB
palette-empty = a paleta não define nenhuma cor; escreva linhas como accent = #0b62a4
palette-no-such-name = a linha { $line } deve começar com um destes nomes, seguido de =: { $names }
palette-not-a-colour = linha { $line }: `{ $text }` não é uma cor como #0b62a4
palette-count = a linha { $line } deve ter { $most ->
    [one] uma cor
   *[other] de 1 a { $most } cores
}
palette-twice = a linha { $line } define { $name } pela segunda vez
logo-too-large = uma imagem pode ter até { $megabytes } MB e { $pixels } pixels de lado
logo-not-a-picture = não é uma imagem PNG, JPEG, GIF ou WebP; salve-a em um desses formatos
logo-damaged = a imagem está danificada ({ $cause })
roster-names = { $count ->
    [one] um nome, { $first }
   *[other] { $count } nomes, de { $first } a { $last }
}
roster-encoding-guessed = a codificação foi deduzida; se algum acento sair errado, salve como CSV UTF-8
roster-skipped = ignorada a linha { $line }: { $text }
roster-too-large = uma lista de alunos pode ter até { $megabytes } MB
roster-not-text = a lista de alunos não é um arquivo de texto; salve-a como CSV
roster-empty = a lista de alunos não tem nomes; escreva um por linha ou salve como CSV uma tabela com a coluna Nome
roster-name-too-long = a linha { $line } da lista de alunos é longa demais para ser um nome
roster-sheet = da planilha “{ $name }”
roster-column-left-out = a coluna { $number } (“{ $text }”) não foi considerada parte dos nomes
roster-unopened = { $cause }; salve a lista da turma como CSV ou como pasta de trabalho do Excel (.xlsx)
roster-several-sheets = cada uma das planilhas { $names } pode ser a turma; salve a que você quer como CSV
roster-no-such-column = não há nenhuma coluna “{ $column }”; a linha { $line } contém: { $text }
roster-header-or-pupil = a linha { $line } (“{ $text }”) pode ser um cabeçalho ou um aluno; { roster-say-which-columns }
roster-one-name-or-several = a linha { $line } (“{ $text }”) pode indicar um aluno ou vários; escreva um aluno por linha, ou { roster-say-which-columns }
roster-say-which-columns = indique quais colunas formam um nome
roster-too-many-columns = um nome é formado por no máximo { $most } colunas
roster-words-first-name = primeiro nome, nome próprio, prenome
roster-words-nickname = nome social
roster-words-surname = sobrenome, apelido, apelidos, último nome
roster-words-second-surname = segundo sobrenome, segundo apelido
roster-words-name = nome, nomes, nome completo, nome do aluno, nome do aluno(a), nome do estudante
roster-words-pupil = aluno, alunos, aluna, alunas, aluno(a), estudante, estudantes
roster-words-before-a-heading = aluno
roster-words-also-surnames = { "" }
roster-words-not-pupils = total, média da turma
roster-words-title = turma, lista, série
roster-words-and = { "" }

## Relatórios de correção

verdict-shortest = mínima
verdict-solved = resolvida
verdict-wrong-peg = destino errado
verdict-unfinished = incompleta
verdict-illegal = inválida
verdict-unreadable = ilegível
counted-verdict = { $verdict } ({ $count })
report-title = Correção
counted-files = { $count } { $count ->
    [0] arquivos
    [one] arquivo
   *[other] arquivos
}
report-file = Arquivo
report-verdict = Resultado
report-moves = Movimentos
report-notes = Observações
report-needs-a-look = Precisa de revisão
report-why-look = O resultado se baseia em uma suposição sobre como ler o arquivo. Leia estas linhas antes de dar a nota.
report-bug-in-brief = <b>Bug provável:</b> { $bug }
report-whole-class = A turma toda
report-line = Linha { $number }, como foi escrita:
report-better = <b>Um movimento { $number } melhor:</b> { $step }.
report-next = <b>O melhor movimento a seguir:</b> { $step }.
report-bug = <b>O bug provável:</b> é exatamente isto que um programa imprime quando { $bug }.
report-board-at = O tabuleiro no movimento { $number }
report-board-at-end = O tabuleiro no final
report-detour = Um desvio anterior, no movimento { $number }
report-task = <b>A tarefa:</b> { $task }.
report-tasks-differ =
    <b>Nem todas estas listas foram corrigidas com base na mesma tarefa.</b> Cada uma definiu a sua. Defina o
    desafio para corrigir todas do mesmo modo.
report-tree = A árvore dos movimentos válidos
report-reading = Como o arquivo foi lido

## Notas e devolutivas

verdict-empty = vazio
verdict-not-run = não executado
verdict-compile-error = erro de compilação
verdict-crash = erro de execução
verdict-endless-loop = laço infinito
verdict-endless-recursion = recursão infinita
verdict-no-moves = sem movimentos
failure-empty = o arquivo está vazio
failure-not-run = nenhum programa foi executado
failure-compile-error = o programa não compila
failure-crash = o programa parou com erro
failure-bad-address = o programa parou com uma falha de segmentação, causada por um endereço inválido ou por uma recursão que não termina
failure-signal = o programa parou com o sinal { $number }
failure-exit-code = o programa não imprimiu nada e terminou com o código de erro { $number }
failure-endless-recursion = a função continuou chamando a si mesma até encher a pilha
failure-out-of-time = o programa ainda rodava depois de { $count } { $count ->
    [one] segundo
   *[other] segundos
} e foi interrompido
failure-too-much-output = o programa continuou imprimindo muito além do tamanho de uma solução e foi interrompido
failure-no-moves = o programa não imprimiu nenhum movimento
failure-with-message = { $failure }: `{ $text }`
advice-compile-error = Comece pelo primeiro erro da mensagem, pois os outros costumam vir dele. Execute seu programa mais uma vez logo antes de entregar.
advice-crash = Execute seu programa com este número de { pieces } e encontre a linha em que ele para. Depois, confira o valor de cada variável dessa linha.
advice-endless-loop = Observe a condição de cada laço. Algo dentro do laço precisa mudar até que essa condição seja falsa.
advice-endless-recursion = Uma função recursiva precisa de um caso base, em que ela termina sem chamar a si mesma. Todas as outras chamadas devem passar um n menor, para que se chegue ao caso base.
advice-no-moves = Confira se a função é chamada e se ela imprime um movimento mesmo quando n vale 1.
advice-fixed-size = A função já serve para qualquer n. Só a primeira chamada precisa mudar, para passar o número que o programa recebe.
grade-at-size = { $what } (com { counted-pieces })
grade-fixed-size = o programa ignora o tamanho que recebe, por isso foi corrigido no tamanho que ele mesmo escolhe: n = { $sizes }
grade-chosen-among = o arquivo corrigido é `{ $file }`, e não { $others }
grade-late = entregue com atraso
grade-task = levar { pt-todos } { pt-os-discos } de { $from } para { $to }
counted-students = { $count } { $count ->
    [0] estudantes
    [one] estudante
   *[other] estudantes
}
grade-summary = { counted-students }: { $scored } com nota e { $doubted } para revisar
concern-another-file = `{ $file }` também foi entregue e teria outra nota
concern-not-run = é um programa e precisa ser executado para ser corrigido
concern-no-program = nenhum arquivo .{ $ending } próprio foi entregue, apenas { $files }
concern-silent = não imprime movimentos em nenhum tamanho; se só define uma função, precisa de um programa que a chame
concern-silent-function = sua função não imprime nem retorna nenhum movimento
concern-wants-other-arguments = não aceita os argumentos que o comando lhe dá
concern-typed-out = seus movimentos estão escritos no código, e não são calculados
concern-refuses-a-size = resolve outros tamanhos, então talvez recuse este de propósito
concern-slow = seus movimentos eram válidos até o tempo acabar, então talvez seja apenas lento
concern-right-when-larger = está certo em todos os tamanhos maiores, então talvez este tenha sido lido errado
concern-wants-an-argument = parece esperar o tamanho como argumento; acrescente {"{n}"} ao comando
concern-wants-more-input = pede mais dados além do tamanho
concern-lacks-something-here = precisa de uma biblioteca ou de uma tela que não encontrou aqui
concern-fails-after-solving = imprime uma solução completa e só depois falha ou não para
concern-small-fixed-size = sempre resolve o caso de { counted-pieces }, o que não basta para mostrar que está certo
concern-shared-failure = nenhum programa da turma imprimiu um movimento, então o erro pode estar no comando
concern-slow-build = a compilação esgotou o tempo
concern-not-started = não foi possível iniciá-lo: { $cause }
points-share = { $share }% por { $verdict ->
    [shortest] uma solução com o mínimo de movimentos
    [solved] uma solução mais longa
    [wrong-peg] terminar no lugar errado
    [unfinished] movimentos válidos que param cedo demais
   *[illegal] movimentos que quebram uma regra
}
points-rule = A nota máxima é { $most }. O trabalho recebe { $shares }, e nada nos demais casos.
points-mean = A nota de um programa é a média dos tamanhos em que ele foi corrigido.
points-fixed-size = Um programa que ignora o tamanho fica com { $share }% dela.
grades-title = Notas e devolutivas
grades-mean = A média é { $score } de { $most }.
grades-programs = <b>Alguns destes arquivos são programas, e nenhum foi executado.</b> Para executá-los e corrigi-los, use este comando em um terminal:
grades-marks = As notas
grades-marks-about = Uma linha por estudante, para uma planilha.
grades-gradebook = Seu livro de notas
grades-gradebook-about = Seu próprio arquivo com as notas, pronto para enviar.
grades-feedback = Devolutivas para enviar
grades-feedback-about = Uma página por estudante. Envie o arquivo ZIP como está.
grades-mistakes-about = Um slide por erro, sem nomes.
grades-why-look = Estes trabalhos estão sem nota, porque o resultado pode ser injusto. Examine-os e dê a nota você mesmo.
grades-provisional = Se os resultados forem justos, a nota é { $score } de { $most }.
grades-show-work = Mostrar o trabalho
legal-question-on-screen = Cada seta mostra um movimento. Esse movimento é permitido? Escolha sim ou não.
start-legal-on-screen = { $legal ->
    [true] O movimento da primeira figura é permitido, porque { pt-o-disco } não fica { pt-em-cima } de { pt-um-disco } menor. Escolha sim.
   *[false] O movimento da primeira figura não é permitido, porque { $reason }. Escolha não.
}
next-position-question-on-screen = Faça o movimento no segundo tabuleiro.
next-position-hint-on-screen = Só { pt-um-disco } muda de lugar.
strip-question-on-screen =
    Você deve { $aim }. Use exatamente { counted-moves }. Faça um movimento em cada tabuleiro. Cada tabuleiro começa na
    posição em que o anterior termina.
strip-hint-on-screen = Qual { piece } precisa chegar primeiro ao destino? Onde { pt-os-outros-discos } precisam esperar?
tries-question-on-screen =
    Leve uma { tower } inteira de { $from } para { $to }. Cada jogo que você terminar entra na tabela. Depois, tente de novo.
    Você consegue usar menos movimentos?
table-question-on-screen =
    Comece com uma { tower } { pt-no-pino } { $from }. Qual é o menor número de movimentos necessário para levá-la até
    { pt-o-pino } { $to }? Cada jogo que você terminar entra na tabela. Descubra os outros números e digite-os.
per-disc-hint-on-screen = Jogue devagar e marque com risquinhos em um papel.
plot-question-on-screen = Digite o mínimo de movimentos para cada tamanho, de 1 a { counted-pieces }. Cada número aparece como um ponto no gráfico.
legend-moves = Eles precisam de exatamente { $gap } movimentos. Você pode escrever esse número usando uma potência.
legend-years = Arredondando para o bilhão mais próximo, são { $gap } bilhões de anos.
illegal-move-number = O primeiro movimento que desrespeita as regras é o movimento { $gap }. Explique por quê.
illegal-move-hint-on-screen = Desenhe a posição em um papel e atualize o desenho depois de cada movimento.
solve-par-on-screen = Existe uma solução que tem <b>{ $count }</b> { pt-movimentos }. Você consegue achar uma tão curta assim? Jogue no tabuleiro abaixo.
solve-opening-on-screen = A solução completa é longa. Jogue só o começo ({ counted-moves }) da melhor solução que você encontrar.
call-tree-question-on-screen =
    Esta é a árvore de chamadas de { $call }. Abaixo de cada chamada estão, em ordem, as duas chamadas que ela faz. Escolha os
    argumentos de cada chamada e numere os movimentos na ordem em que são impressos.
call-tree-prints = { $call } imprime o movimento número { $gap }.
call-tree-hint-on-screen =
    Preencha um nível por vez. Uma chamada imprime seu próprio movimento depois de todos os movimentos da primeira chamada que
    ela faz e antes dos movimentos da segunda.
start-call-tree-on-screen = A primeira linha é a própria chamada. Ela imprime o movimento do meio, { $from } → { $to }, que é o movimento número 4.
stack-question-on-screen =
    { $call } está em execução e, neste instante, imprime o movimento número { $number }. Quais chamadas já começaram e
    ainda não retornaram? A lista começa pela chamada mais antiga.
output-question-on-screen = Sem executar o código, descubra o que { $call } imprime. Faça esses movimentos no tabuleiro.
output-hint-on-screen = Descubra primeiro o movimento do meio.
bug-first-call = A primeira chamada
bug-second-call = A segunda chamada
bug-they-wrote = O aluno escreveu { $call }
recurrence-formula = Logo, a fórmula é \(T_n =\) { $gap }
binary-question-on-screen =
    Uma { tower } de { counted-pieces } vai de { $from } para { $to } com o mínimo de movimentos. Sem listar os
    movimentos, use os algarismos binários de { $number } para achar o movimento { $number } e monte a posição depois dele.
binary-move = O movimento { $number } leva { pt-o-disco } { $piece } de { $from } para { $to }.
variants-fewest = O mínimo de movimentos é { $gap }. Apresente sua recorrência e seus cálculos.
distance-length = A distância é de { $gap } movimentos. Digite os rótulos por onde seu caminho passa.
follow-question-on-screen = { $number ->
    [0] Monte a posição inicial.
   *[other] Monte a posição depois do movimento { $number }.
}
follow-hint-on-screen = Faça os movimentos no tabuleiro, um de cada vez.
finish-whole-on-screen = Chegue ao objetivo com o menor número de movimentos que conseguir.
finish-opening-on-screen = Faça mais { counted-moves }, seguindo o caminho mais curto possível até o objetivo.
iterative-question-on-screen =
    Esta é a posição depois do movimento { $done }, e { pt-o-menor-disco } gira no sentido { $way }. Faça mais
    { counted-moves }. O primeiro deles é um movimento de número ímpar.
gray-code-which = O movimento { $number } é feito com { pt-o-disco } { $gap }. Explique como dá para saber.
sierpinski-path-on-screen = Siga o caminho mais curto de <b>{ $from }</b> a <b>{ $to }</b>. Ele tem { $gap } movimentos.
circling-hint-on-screen = Jogue devagar. Depois de cada movimento, acrescente à linha d{ pt-o-disco } { pt-o-pino } onde { pt-ele } foi parar.
book-notation-on-screen = Os primeiros movimentos já estão feitos. “7 para { $to }” quer dizer que o 7 vai para o pé da coluna { $to }.
free-the-ten-deal-on-screen = O livro vence esta partida em quatro etapas.
strategy-which = A próxima carta é o { $gap }. Explique quais cartas estão no caminho e onde elas precisam estar.
geometric-both = <var>\(v_n =\) { $v }</var> e <var>\(u_n =\) { $u }</var>
geometric-power = \(2^n\)
geometric-value = \(u_({ $n }) =\) { $gap }
threshold-least = O menor número é { $gap }. Mostre seus cálculos.
class-results-question-on-screen = Jogue com cada { tower } e tente superar seu próprio resultado. Seu recorde entra na tabela.
class-results-best-on-screen = Meu recorde
write-moves-question-on-screen =
    Leve esta { tower } de { counted-pieces } de { $from } para { $to } com o mínimo de movimentos. Jogue no tabuleiro abaixo.
write-moves-hint-on-screen = Onde { pt-os-outros-discos } precisam estar quando { pt-o-maior-disco } se move? Leve-{ pt-o }s para lá primeiro.
conjecture-question-on-screen =
    Leve uma { tower } de { $from } para { $to }. Para cada tamanho de { tower }, o menor número de movimentos que você conseguir
    entra na tabela.
test-it-hint-on-screen = Onde { pt-os-outros } três { pieces } precisam estar quando { pt-o-maior-disco } se move?
write-function-question-on-screen = { $tier ->
    [support] Escreva as duas linhas que faltam.
    [extension] Escreva a função de modo que o caso base seja <code>{ $n }</code> = 0, quando não há nada para mover. Ela deve ter uma única linha que imprime.
   *[core] Sem olhar de novo as linhas embaralhadas, digite a função inteira, com a indentação. Acrescente comentários que indiquem o caso base e o caso recursivo.
}
neighbours-formula = A fórmula é \(a_n =\) { $gap }. Mostre como você chegou a ela.
neighbours-formula-answer = \(3^n - 1\)
formula-question-on-screen = Complete a tabela. Depois compare os números dela com as potências de 2, e use isso para achar a fórmula.
conjecture-rule-answer-on-screen = Qualquer regra que sirva está certa. “Somar 2, depois 4, depois 6” prevê 13. “Dobrar e somar um” prevê 15.
distance-answer-on-screen = { counted-moves }: { $path }. Qualquer caminho de mesmo comprimento também está certo.
write-moves-title-on-screen = Jogue a melhor solução
three-steps-hint-on-screen = Nos passos 1 e 3 você resolve o mesmo quebra-cabeça, só que menor. De quantos movimentos você precisou para esse tamanho?
threshold-hint-on-screen = Em (a), isole a potência de 2 antes de aplicar o logaritmo. Em (b), o laço deve continuar enquanto \(u\) não tiver passado do limite.
induction-hint-on-screen = Suponha que a fórmula vale para \(k\). Escreva a recorrência para \(T_(k+1)\) e substitua \(T_k\) pela fórmula.
easy-deal-question-on-screen = Forme uma sequência em qualquer coluna. Dá para fazer isso em { counted-moves }.
homework-heading = Lição de casa
homework-no-script =
    Esta página precisa ser aberta em um navegador. Se você está vendo uma pré-visualização, baixe o arquivo e abra-o de novo.
    Em um iPad ou iPhone, peça um link ao seu professor.
homework-pick-name = Escolha seu nome.
homework-choose = Escolha…
homework-not-listed = Meu nome não está na lista
homework-type-name = Digite seu nome e seu sobrenome.
homework-name-needed = Seu professor precisa saber de quem é este trabalho. Por favor, informe seu nome.
homework-begin = Começar
homework-whose = { $name } já começou esta lição de casa neste aparelho. É você?
homework-it-is-me = Sim, continuar
homework-not-me = Não, não sou eu
homework-pupil = Este trabalho é de { $name }.
homework-any-pupil = um aluno
homework-leave = Trocar de aluno
homework-not-kept = Este navegador não consegue guardar seu trabalho. Entregue-o antes de fechar ou recarregar esta página.
homework-site-is-full = Suas respostas são longas demais para o site guardar até a próxima visita. Entregue o trabalho antes de trocar de aparelho.
homework-site-failed = O site não recebeu seu trabalho.
homework-not-a-number = Digite um número aqui.
homework-not-a-formula = Isto não pode ser lido como uma fórmula.
homework-how-to-type = Digite 5^(n+2) para 5ⁿ⁺², e b_(n-1) para bₙ₋₁.
homework-read-as = Isto é lido assim:
homework-chart = Um gráfico com os números da sua tabela.
homework-hand-in-heading = Quando você terminar
homework-all-answered = Você respondeu a todas as questões.
homework-unanswered = Questões que ainda precisam de resposta: { $numbers }.
homework-hand-in = Entregar
homework-file-saved = Suas respostas estão no arquivo “{ $file }”, na sua pasta de downloads. Agora, envie esse arquivo ao seu professor.
homework-as-text = Se você só puder enviar texto, copie e cole todo este texto, em vez de enviar o arquivo.
homework-copy = Copiar o texto
homework-copied = O texto foi copiado.
homework-not-copied = O texto está selecionado. Copie-o usando o teclado ou o menu.
homework-sent = Seu trabalho foi enviado ao seu professor.
homework-changed = Você mudou uma resposta depois de entregar. Entregue de novo, para que seu professor receba a mudança.
board-how-to-play = Arraste { pt-um-disco }, ou toque { pt-no-pino } d{ pt-ele } e depois em { pt-outro-pino }.
board-how-to-set = Arraste { pt-os-discos } para mostrar sua resposta.
board-placed = { CAPITAL(pt-o-disco) } { $piece } está { pt-no-pino } { $peg }.
board-without-dragging = Responder sem arrastar
board-where-is = { CAPITAL(piece) } { $piece }:
board-set = Esta é a minha resposta
board-clear = Apagar minha resposta
board-sizes = Número de { pieces }:
board-best-counts = Seu melhor jogo fica guardado (movimentos: { $number }).
board-done = Você chegou ao objetivo.
board-enough = Você já fez todos os movimentos que precisava fazer.
board-too-many = Este jogo é longo demais para ser guardado. Por favor, recomece.
board-again = Jogar de novo
board-moves = Seus movimentos
practice-right = Está certo.
practice-wrong = Ainda não está certo.
practice-longer = Você chegou ao objetivo, mas há um caminho mais curto.
practice-unsure = Não dá para conferir esta resposta aqui. Compare-a com a solução.
practice-hint = Quero uma dica
practice-hint-given = Dica:
practice-solution = Mostrar a solução
practice-solution-locks = Depois disso, você não poderá mudar suas respostas a esta questão.
practice-solution-shown = Compare suas respostas com a solução.
practice-answer = Resposta:
marked-whose = Esta é a lição de casa corrigida de { $name }.
marked-nothing = Não foi possível corrigir sua lição de casa. Por favor, abra a lição e entregue-a de novo.
marked-no-score-yet = Seu professor ainda precisa olhar algumas das suas respostas, por isso ainda não há nota.
marked-right = Está certo.
marked-longer = Você chegou ao objetivo, mas há um caminho mais curto.
marked-wrong = Não está certo.
marked-empty = Não há resposta.
marked-by-your-teacher = Seu professor não corrigiu esta resposta.
marked-marks = { $count } de { $most }
marked-model = Resposta esperada:
marked-one-way = Um dos caminhos mais curtos:
marked-game = Rever o jogo com { counted-pieces }: { $what }
marked-rule = A nota máxima é { $most }, e todas as questões têm o mesmo peso. Dentro de uma questão, um jogo ou uma explicação vale dois pontos, e qualquer outra resposta vale um. Um jogo mais longo do que o necessário recebe um ponto. As explicações só contam depois de corrigidas pelo professor. Quando a resposta é um número de movimentos, só o mínimo está certo. Em uma tabela de tentativas, a melhor tentativa conta como um jogo.
marked-column = { $number }. { $title } (%)
game-unfinished = { counted-moves }, sem chegar ao objetivo
game-illegal = o movimento { $number } desrespeita as regras
marks-why-look = Estes alunos ainda estão sem nota. Corrija as respostas deles abaixo. Se não houver nenhuma a corrigir, decida a nota você mesmo.
marks-so-far = Com os pontos dados até agora, a nota seria { $score } de { $most }.
marks-set-aside = Estes arquivos não foram corrigidos:
marks-grid = Quem entendeu o quê
marks-grid-about =
    Abra um nome ou uma pontuação para ver as respostas e rever os jogos. Um traço indica que não há resposta, e ✎ indica uma
    resposta para você corrigir.
marks-waiting = para você corrigir
marks-whole-class = A turma toda
marks-percent = { $count }%
marks-commonest = A resposta errada mais comum em cada questão
marks-they-gave = Eles responderam:
marks-longer-game = Eles chegaram ao objetivo, mas com movimentos demais.
marks-unfinished-game = Os movimentos deles não chegaram aonde deveriam.
marks-to-score = Respostas para você corrigir
marks-to-score-about =
    Aqui estão as explicações e as respostas curtas que podem estar certas de um jeito que o gabarito não prevê. Quando você
    corrige uma explicação de uma questão, as explicações dessa questão passam a contar para todos, por isso corrija todas.
marks-save = Usar minhas correções
marks-scored = Você corrigiu { $count } de { $total }.
marks-not-used-yet = As notas desta página ainda não incluem estas correções.
marks-scores-file = minhas-correcoes
marks-after-saving =
    No estúdio, este botão atualiza todas as notas. Fora dele, salva um arquivo: corrija a turma de novo com esse arquivo, e
    as notas, as devolutivas e o livro de notas vão incluir suas correções.
marks-files = Arquivos para guardar e para enviar
marks-feedback-has-answers = As páginas mostram as respostas certas.
homework-waiting = { $count ->
    [one] uma resposta da questão { $numbers } aguarda
   *[other] respostas das questões { $numbers } aguardam
} sua correção
homework-missing = nenhuma entrega foi corrigida para estes alunos da lista da turma: { $names }
homework-not-counted = as notas não incluem as explicações { $count ->
    [one] da questão
   *[other] das questões
} { $numbers }, até que você as corrija em “{ marks-to-score }”
homework-stale-scores = { $count ->
    [one] uma das suas correções é de uma resposta que mudou ou não está aqui, por isso não foi usada
   *[other] { $count } das suas correções são de respostas que mudaram ou não estão aqui, por isso não foram usadas
}
homework-was-practice = esta lição de casa era para praticar, então os alunos podiam conferir as respostas e tentar de novo
hand-in-none = isto não é uma entrega; o aluno precisa apertar “{ homework-hand-in }” e enviar o arquivo ou o texto gerado
hand-in-is-the-page =
    esta é a própria página da lição de casa, que não contém respostas; o aluno precisa apertar “{ homework-hand-in }” e enviar
    o arquivo gerado
hand-in-cut-short = falta uma parte da entrega; o aluno precisa enviar o texto inteiro
hand-in-damaged = a entrega foi alterada ou danificada; o aluno precisa entregar de novo
hand-in-newer = a entrega foi gerada por uma versão mais recente deste programa
hand-in-too-large = a entrega tem mais de { $megabytes } MB
hand-in-too-many = o arquivo contém mais de { $most } entregas
hand-in-foreign = este é o trabalho de { $name } em outra lição de casa, e não na deste gabarito, ou em uma criada com outras configurações
hand-in-repeated = entregue mais de uma vez; foi corrigida a entrega mais recente, `{ $file }`, e não { $others }
hand-in-two-works =
    há trabalhos diferentes com este nome, talvez de dois aparelhos ou de dois alunos; foi corrigido o mais recente, `{ $file }`,
    e não { $others }
hand-in-other-name = o nome que consta na entrega é { $name }
hand-in-not-on-the-list = este nome não está na lista da turma
hand-in-shared = o mesmo trabalho também foi entregue por { $names }
hand-in-namesake = este é `{ $file }`; outro trabalho tem o mesmo nome e aparece em uma linha própria
key-too-large = o arquivo tem mais de { $megabytes } MB
key-is-the-pupils-page = esta é a página dos alunos; o gabarito é o outro arquivo, cujo nome termina em -key.html
key-unknown = este não é o gabarito de uma lição de casa; o gabarito de uma folha de atividades impressa não serve para corrigir entregas
key-damaged = este gabarito está danificado; gere a lição de casa de novo, com as mesmas configurações, para obter outro
key-newer = o arquivo foi gerado por uma versão mais recente deste programa
scores-unknown = este não é um arquivo de correções salvo por “{ marks-save }”
request-needs-a-key = estes arquivos são lições de casa entregues pelos alunos, por isso é preciso ter o gabarito da lição para corrigi-los
request-no-hand-ins = nenhum destes arquivos é uma entrega da lição de casa deste gabarito; use o gabarito que foi criado junto com o arquivo dos alunos
unusable-nothing-to-answer = nenhum destes exercícios tem lugar para uma resposta
caution-left-to-the-teacher = { $count ->
    [one] na questão
   *[other] nas questões
} { $numbers }, há uma lacuna que o programa não consegue corrigir, por isso os alunos vão digitar a resposta e você vai corrigi-la
remark-homework = dê aos alunos só a lição de casa e guarde o gabarito, pois você vai precisar dele para corrigir o que eles entregarem
remark-package =
    um pacote SCORM faz a própria correção, por isso contém as respostas, e um aluno determinado consegue achá-las: ele serve para
    lição de casa, mas não para prova. A nota que ele dá não inclui as explicações. Ele foi testado com um simulador de SCORM, mas
    não em um site de verdade
warning-homework-language = a lição de casa está em um idioma ({ $code }) diferente do idioma destas notas e destas devolutivas
scope-no-key = é o gabarito que define como uma lição de casa é corrigida
grades-fixed-sizes = um tamanho fixo não custou nada, e os programas de { counted-students } têm um; para mudar isso, acrescente por exemplo fixed-size=50 aos pontos
grades-nobody-solves = ninguém resolveu o desafio; confira se é o que você propôs
grades-everyone = A turma toda
grades-student = Estudante
grades-id = Identificador
grades-score = Nota de { $most }
grades-by-size = Resultado por número de { pieces }
feedback-title = { game-name }: devolutiva do seu trabalho
feedback-score = <b>{ $score }</b> de { $most }
feedback-no-score-yet = Não foi possível corrigir seu trabalho automaticamente com segurança, por isso seu professor dará a nota. Os comentários a seguir podem não fazer justiça ao seu trabalho.
feedback-file = Esta página é sobre o seu arquivo <code>{ $file }</code>.
feedback-program-right = Muito bem! Em todos os testes, seu programa fez só movimentos válidos e não usou mais movimentos do que a melhor solução conhecida.
feedback-list-right = Muito bem! Você resolveu o desafio sem desperdiçar nenhum movimento.
feedback-what-went-wrong = O que deu errado
feedback-room-to-improve = Você resolveu, mas há um caminho mais curto
feedback-smallest-wrong = O primeiro erro aparece com { counted-pieces }
feedback-smallest-longer = Funciona, mas com { counted-pieces } há um caminho mais curto
feedback-own-message = Esta é a mensagem de erro:
feedback-output-line = A linha { $number } da saída do seu programa é:
feedback-list-line = A linha { $number } do seu arquivo é:
feedback-better-line = O melhor movimento nesse momento é:
feedback-printed = Isto é o que o seu programa imprimiu:
feedback-handed-in = Isto é o que o seu arquivo contém:
feedback-cause = Por que dá errado
feedback-source-line = A linha { $number } do seu programa é:
feedback-mended-line = Deveria ser:
feedback-each-size = Resultado de cada tamanho testado
mistakes-title = Os erros mais comuns
mistakes-about = Estes slides não citam ninguém, por isso podem ser mostrados à turma.
mistakes-none = Não há nenhum erro para mostrar nos trabalhos que têm nota.
mistakes-answer = Mostrar a resposta
mistake-made-by = Isto aconteceu com { counted-students }, de um total de { $total }.
mistake-printed-by = Em { $count } de { $total } trabalhos, os movimentos são exatamente os desta função.
mistake-caption = O desafio: { $task }. { $event }.
mistake-move = Movimento { $number }: { $step }
mistake-at-the-end = Os movimentos param aqui
mistake-wrong-order = Os argumentos estão na ordem errada
mistake-missing-call = Falta uma chamada recursiva
mistake-base-case = O caso base está errado por uma unidade
mistake-misplaced-move = O movimento é feito na hora errada
mistake-larger-on-smaller = { CAPITAL(pt-um-disco) } maior não pode ficar { pt-em-cima } de { pt-um-disco } menor
mistake-not-there = { CAPITAL(pt-o-disco) } não está ali para ser movid{ pt-o }
mistake-illegal = Um movimento desrespeita as regras
mistake-detour = Funciona, mas há um caminho mais curto
mistake-wrong-peg = A { tower } termina no lugar errado
mistake-unfinished = Os movimentos param cedo demais
mistake-fixed-size = O tamanho está fixo no código
mistake-endless-recursion = A recursão nunca termina
mistake-endless-loop = O programa nunca para
mistake-compile-error = O programa não compila
mistake-crash = O programa para com erro
mistake-which-line = Qual linha causa o erro, e como ela deveria ser?
mistake-what-is-missing = Qual linha está faltando, e onde ela entra?
mistake-which-move = Que movimento você faria no lugar deste?
mistake-what-comes-next = Qual é o melhor movimento a partir daqui?
mistake-where-is-the-size = Esta função serve para qualquer n. De onde n deve vir?
mistake-what-stops-it = Esta função termina. Quais partes dela garantem isso?
mistake-when-to-stop = Como um programa pode saber que este desafio terminou?
mistake-first-message = Esta função compila. Em que a sua função é diferente dela?
mistake-try-the-smallest = Este caso pequeno basta para mostrar o erro. O que cada linha do seu programa faz nesse caso?
mistake-best-move = O melhor movimento é levar { pt-o } { $step }.
mistake-no-move-needed = Nenhum movimento é necessário aqui, pois o desafio já está resolvido.
gradebook-filled = a coluna “{ $column }” agora tem as notas de { counted-students }
gradebook-not-in-it = entregaram um trabalho, mas não correspondem a uma única linha do livro de notas: { $names }
gradebook-no-work = estão no livro de notas, mas sem trabalho encontrado, por isso ficam como estavam: { $names }
gradebook-in-doubt = ficam para você preencher, depois de revisar: { $names }
gradebook-replaced = uma nota anterior foi substituída para { $names }
gradebook-kept = a célula contém uma palavra e não uma nota, por isso foi mantida, no caso de { $names }
gradebook-other-name = associados pelo número a uma linha com outro nome: { $names }
gradebook-other-maximum = as notas vão até { $most }, mas o máximo do livro de notas é { $theirs }
gradebook-no-maximum = não foi possível ler a nota máxima do livro de notas, por isso as notas vão até { $most }
gradebook-too-large = um livro de notas pode ter no máximo { $megabytes } MB
gradebook-unknown = não é a planilha de notas do Moodle, cujas linhas começam como “Participante 123”, nem o livro de notas do Canvas, que tem as colunas Student e ID; use o arquivo CSV como a plataforma o gerou
gradebook-no-grades = não tem nenhuma coluna para uma tarefa avaliada em pontos
gradebook-which-column = diga qual coluna preencher: { $columns }
points-malformed = `{ $text }` não é um nome com uma porcentagem inteira, como solved=60; os nomes são { $names }
command-malformed = escreva um programa e seus argumentos, com todas as aspas fechadas, em no máximo { $most } caracteres
command-needs-a-shell = nenhum shell executa este comando, por isso `{ $sign }` não funcionaria; dê a compilação e a execução como dois comandos
command-unknown-slot = { $slot } não significa nada; um comando pode ter { $slots }
command-size-in-build = um programa é compilado uma vez para todos os tamanhos, por isso a compilação não pode ter { $slot }
command-not-started = não é possível iniciar { $tool }: { $cause }
command-no-programs = nenhum arquivo tem a extensão de uma linguagem de programação conhecida aqui, como .py, .java ou .c
command-sizes = os programas são executados com 1 a { $most } peças

## Por que um movimento é proibido

refusal = movimento { $number }: { $reason }
illegal-no-such-peg = não existe { peg } { $peg }
illegal-no-such-piece = não existe { piece } { $piece }
illegal-empty = { pt-o-pino } { $peg } está { pt-vazio }
illegal-elsewhere = { pt-o-disco } { $piece } está { pt-no-pino } { $peg }, e não { pt-no-pino } { $named }
illegal-buried = { $game ->
    [patience] { pt-o-disco } { $piece } não está no pé da { peg }, pois { pt-o-disco } { $other } está abaixo dela
   *[other] { pt-o-disco } { $piece } está debaixo d{ pt-o-disco } { $other }
}
illegal-same-peg = { pt-o-disco } { $piece } já está { pt-no-pino } { $peg }
illegal-forbidden = a regra { rule-name } não permite ir { pt-do-pino } { $from } para { pt-o-pino } { $to }
illegal-larger = { pt-o-disco } { $piece } não pode ficar { pt-em-cima } d{ pt-o-disco } { $other }, que é { smaller }

## Resultados impressos

check-line = linha { $number }: { $text }
check-better = melhor: { $step }
check-next = melhor movimento a seguir: { $step }
check-bug = corresponde a um programa em que: { $bug }
check-assumed = suposições: { $assumptions }
check-file-column = arquivo
check-verdict-column = resultado
check-moves-column = movimentos
check-notes-column = observações
check-with-bug = { $notes }; como quando { $bug }
check-with-assumed = { $notes } [suposições: { $assumptions }]
check-summary = { counted-files }: { $verdicts }
check-needs-a-look = precisa de revisão
check-count-to-look-at = { $count } para revisar
check-left-out = deixados de fora, por não serem trabalhos de alunos: { $files }
marks-illegal-move = Primeiro movimento proibido
marks-first-detour = Primeiro desvio
marks-shortest = Mínimo de movimentos conhecido
marks-better-move = Um movimento melhor
marks-bug = Erro provável
marks-assumed = O que foi suposto
census-shortest = mínimo
census-deals = distribuições
census-summary = { $count } { $count ->
    [0] distribuições têm
    [one] distribuição tem
   *[other] distribuições têm
} solução: mediana { $median }; média { $mean }; soma { $sum }
census-extreme = { $end ->
   *[easiest] caso mais fácil
    [hardest] caso mais difícil
}: { counted-moves }, { $deals } { $deals ->
    [one] distribuição
   *[other] distribuições
}, como { $examples }

## Observações e avisos

about-file = { $file }: { $what }
remark-dealt = a distribuição é { $deal }
remark-assumed = suposições: { $assumptions }
remark-only-in-solve = o seu desafio é o exercício “{ solve-title }”; os outros tratam do jogo clássico
remark-level-kept = com uma distribuição embaralhada ou com exercícios escolhidos, o nível é “{ $level }”; escolha o nível “{ $usual }” para manter a aula habitual deste jogo
remark-classic-sheet = esta aula tem a folha clássica, pois seus modelos a alteram ou são anteriores às três folhas; escolha uma delas para tê-la no lugar
remark-own-deals = a distribuição de “{ solve-title }” não é a do desafio: ela é embaralhada para cada aluno; para dar a mesma a todos, escreva-a como início
warning-puzzle-not-on-sheet = o seu desafio não está na folha; escolha o exercício “{ solve-title }” para incluí-lo
remark-only-the-size = de uma torre simples, a folha usa só o tamanho, pois o seu mínimo de movimentos responderia a outras perguntas
warning-tasks-differ = as listas foram corrigidas com base em { $count } tarefas diferentes; defina o desafio para corrigir todas do mesmo modo
warning-programs = alguns destes arquivos são programas, e nenhum foi executado; para executá-los e corrigi-los, use isto em um terminal: `{ $command }`
warning-no-feedback = o Canvas não aceita arquivo de devolutiva para texto digitado, então envie você mesmo a página a: { $names }
remark-shared-by-all = { $count ->
    [one] a questão { $numbers } é igual
   *[other] as questões { $numbers } são iguais
} para todos os alunos
remark-shared-by-neighbours = alguns vizinhos na lista têm em comum { $count ->
    [one] a questão
   *[other] as questões
} { $numbers }
remark-shared = { $what }
remark-still-shared = { $what }, por falta de números ou movimentos que possam variar
remark-many-frames = este GIF tem { $count } quadros, e há relatos de que o Apresentações Google recusa mais de { $most }; um vídeo MP4 não tem esse limite
remark-wrong-program = os painéis mostram um programa errado que imprime exatamente estes movimentos; o do aluno pode estar escrito de outro jeito
remark-log-scale = a escala é logarítmica, pois na linear 2ⁿ − 1 ficaria colado ao eixo
warning-flattened = nesta escala, 2ⁿ − 1 fica colado ao eixo; na logarítmica, ficaria visível
warning-hard-to-play = um vídeo de { $width }×{ $height } a { $rate } quadros por segundo passa do nível 5.1 do H.264, e muitos aparelhos não vão reproduzi-lo; 3840×2160 a 30 fica dentro desse nível
warning-hurried = as legendas vão mudar rápido demais para serem lidas; precisam de pelo menos { $count } segundos
remark-unproved = { counted-moves }: { $proof }
remark-solved = { counted-moves }, { $proof }
remark-finished = { counted-moves } além do que já foi jogado ({ $played }), { $proof }
remark-moves-in-letters = uma lista de movimentos é escrita com letras: { $letters } são { $names }
warning-old-player-script = o seu player.js é anterior aos painéis e à escolha de tamanhos, por isso o simulador fica sem os dois
warning-player-may-tell = o seu { $file } pode ser anterior ao simulador para os alunos; abra-o e confira se ele não mostra a solução nem o mínimo de movimentos
warning-hand-ins = estes arquivos são lições de casa entregues pelos alunos; corrija-as em “{ studio-output-grades }”, com o gabarito da lição
warning-illegal = a lista para em um movimento proibido, o { $refusal }
warning-doubt = { check-needs-a-look }: { $cause }
warning-unfinished = a lista não chega ao objetivo; ela foi desenhada até onde vai
warning-nothing-to-move = o início já cumpre o objetivo, então não há o que mover; escolha outro objetivo
warning-range-cut-short = o intervalo foi encurtado, porque o jogo termina no movimento { $last }
warning-missing-glyphs =
    não há glifo para { $characters }, por isso as imagens mostram quadrados vazios no lugar; { advice-font }
warning-beyond-latin = o pdfLaTeX não tem glifos para { $characters }; compile com LuaLaTeX ou XeLaTeX e uma fonte que os tenha, ou crie uma figura em PDF
advice-font = a fonte do programa cobre os alfabetos latino, grego e cirílico, e você pode fornecer outra
warning-no-effect = `{ $option }` não tem efeito aqui: { $scope }
warning-format-unused = uma contagem ou uma posição é impressa como está, e não como { $format }
scope-drawing = serve para imagens
scope-fixed-picture = o simulador se ajusta à janela e desenha todas as peças
scope-prose = este formato só contém dados
scope-discs = este jogo não tem discos
scope-spelling = este idioma só tem uma grafia
scope-worded = esta saída não tem palavras
scope-boards = esta árvore não mostra tabuleiros
scope-cards = serve para um tabuleiro de cartas
scope-pegs = serve para discos em pinos
scope-marks = esta saída não mostra a seta do último movimento
scope-calls = esta saída não mostra chamadas da recursão clássica
scope-code = esta saída não mostra código
scope-player = serve para o simulador
scope-timed = o simulador tem seus próprios controles
scope-frames = um SVG animado não tem quadros
scope-video = serve para vídeos MP4
scope-film-board = este filme não mostra o tabuleiro
scope-graph-film = só o filme do grafo segue uma lista de movimentos
scope-growth-film = só o filme do crescimento tem outras curvas
scope-looping = a repetição de um vídeo é definida onde ele é reproduzido
scope-powerpoint = serve para um arquivo do PowerPoint
scope-teaching = serve para a apresentação
scope-own-layout = a apresentação diagrama seus próprios slides
scope-dots = serve para PNG, JPEG e WebP
scope-clear = este formato sempre tem fundo
scope-svg = serve para SVG
scope-own-font = uma figura TikZ usa a fonte do documento
scope-pages = esta saída não tem páginas web
scope-sheets = o kit sai sempre em tamanho real
scope-white-paper = o papel é branco, então o tema escuro é impresso em preto e branco
scope-light-page = a lição de casa fica sempre em uma página branca
scope-own-exercises = a folha sobre uma lista de movimentos é igual em todos os níveis
scope-own-puzzle = o mínimo de uma torre comum entregaria respostas, então a folha usa um início embaralhado
scope-shuffling = nada aqui é sorteado
scope-par = sem um mínimo definido, qualquer distribuição serve
scope-list = não há lista de movimentos para ler
scope-listing = uma posição ou um intervalo sempre se conta a partir do primeiro movimento
scope-path = este grafo não mostra caminho
scope-chart = serve para o gráfico
scope-time-view = serve para a visualização do tempo
warning-unused-template = { $path } não substitui nenhum modelo do programa, então só é usado se outro o incluir
warning-unused-messages = { $file } tem mensagens que não substituem nenhuma do programa, então só são usadas se forem chamadas: { $names }
remark-untranslated = em { $file }, { $count ->
    [one] falta uma mensagem, que fica
   *[other] faltam { $count } mensagens, que ficam
} em inglês, como { $names }
warning-other-catalogue = as alterações do seu { $file } não valem neste idioma; faça-as em { $wanted }
warning-own-wording = estes modelos seus têm texto próprio, que não é traduzido: { $files }
warning-letter-is-a-place =
    como início ou objetivo, a letra { $letter } é o lugar { $place } a partir da esquerda, que se chama { $peg };
    para o que se chama { $letter }, escreva { $other }
warning-shared-peg-name = dois pinos têm o mesmo nome, { $name }

## O estúdio

studio-name = Estúdio Hanói
studio-page-title = { $output } – Estúdio Hanói
studio-separator = { clause-separator }
studio-quoted = “{ $text }”
studio-starting = Iniciando…
studio-no-script = O estúdio precisa de JavaScript.
studio-no-script-on-an-ipad = Um iPad não o executa em um arquivo salvo; nele, abra o estúdio por um link para um site.
studio-too-old = Este navegador é antigo demais para o estúdio. É preciso pelo menos o Chrome ou o Edge 105, o Firefox 126 ou o Safari 16.4.
studio-no-webassembly = O WebAssembly está desativado neste navegador, e o estúdio precisa dele. Fale com quem administra o computador, ou tente outro navegador.
studio-views = O que criar
studio-outputs = De que tipo
studio-puzzle = O desafio
studio-options = Opções
studio-command = Como comando
studio-copy-command = Copiar o comando
studio-about = Sobre
studio-close = Fechar
studio-about-purpose =
    Atividades, slides, diagramas e correção para ensinar a Torre de Hanói, o Jogo Trilógico e a paciência Torre
    de Hanoy.
studio-about-offline =
    Tudo acontece neste único arquivo, neste computador. Ele não precisa de conexão, nem pode fazer uma; assim,
    os nomes e os trabalhos dos alunos ficam aqui. Você pode copiá-lo para uma pasta compartilhada ou enviá-lo a um colega.
studio-about-served =
    Tudo acontece neste computador, no programa que fornece esta página. Os nomes e os trabalhos dos alunos ficam
    aqui.
studio-about-address =
    O endereço guarda suas configurações, então um favorito ou um link as recupera. Ele nunca guarda a lista da turma,
    os arquivos dos alunos nem os seus modelos; forneça-os de novo depois de recarregar a página.
studio-about-licence =
    O programa está sob a licença MIT. As imagens usam as fontes Fira e DejaVu, que têm suas próprias licenças
    livres.
studio-about-translations =
    As traduções foram escritas por um modelo de linguagem e não foram revisadas por falantes nativos. Você pode
    corrigi-las em “{ studio-output-templates }”.
studio-about-notices = Avisos de licença

studio-view-play = Jogar
studio-view-handouts = Atividades
studio-view-slides = Slides
studio-view-diagrams = Diagramas
studio-view-solutions = Soluções
studio-view-marking = Correção
studio-view-lesson = Aula completa
studio-output-player = Simulador do jogo
studio-output-player-about = Assista à solução ou deixe um aluno jogar. O download é uma página pequena, que funciona sem internet.
studio-output-worksheet = Folha de atividades
studio-output-worksheet-about = Pronta para tirar cópias, com o gabarito.
studio-output-homework = Lição de casa na tela
studio-output-homework-about = Um só arquivo pequeno para a turma toda. O gabarito é baixado junto e corrige as entregas, em “{ studio-view-marking }”.
studio-output-kit = Kit para recortar
studio-output-kit-about = Tabuleiro e { pieces } em tamanho real. Imprima em 100%.
studio-output-templates = Seus próprios textos
studio-output-templates-about = Altere qualquer frase das folhas, do simulador ou da aula.
studio-output-talk = A apresentação
studio-output-talk-about = Slides que ensinam a ideia, com anotações sobre o que dizer. No PowerPoint, todo o texto é editável.
studio-output-animation = Animação
studio-output-animation-about = Um GIF para qualquer slide, um vídeo que pode ser pausado ou um desenho para uma página web.
studio-output-film = Filme
studio-output-film-about = Um filme de menos de um minuto que explica uma ideia, com legendas e sem som.
studio-output-slides = Um slide por movimento
studio-output-slides-about = Um movimento a cada clique.
studio-output-frames = Imagens separadas
studio-output-frames-about = Uma imagem de cada posição, em um só ZIP.
studio-output-talk-frames = A apresentação em imagens
studio-output-talk-frames-about = Uma imagem de cada slide da apresentação, em um só ZIP.
studio-output-tree = Árvore de recursão
studio-output-tree-about = Como o jogo se divide em jogos menores.
studio-output-growth = Crescimento
studio-output-growth-about = Com que rapidez 2ⁿ − 1 cresce.
studio-output-key-idea = A ideia central
studio-output-key-idea-about = { CAPITAL(pt-todos) } { pt-os-discos }, menos { pt-o-maior }, andam em bloco.
studio-output-strip = Passo a passo
studio-output-strip-about = Todas as posições, em uma grade.
studio-output-board = Uma posição
studio-output-board-about = O tabuleiro no início ou após qualquer movimento.
studio-output-graph = Grafo das posições
studio-output-graph-about = Todas as posições de até seis { pieces } e o caminho por elas.
studio-output-solution = A solução
studio-output-solution-about = O mínimo de movimentos ou, se você forneceu uma lista, o melhor modo de terminá-la.
studio-output-deal = Distribuir as cartas
studio-output-deal-about = Uma distribuição para montar com cartas de verdade.
studio-output-census = Dificuldade das partidas
studio-output-census-about = Todas as distribuições da paciência, contadas pelo mínimo de movimentos.
studio-output-marks = Corrigir uma turma
studio-output-marks-about = Cada lista de movimentos é corrigida com base no desafio. Abra um nome para ver onde houve erro.
studio-output-grades = Notas e devolutivas
studio-output-grades-about = Uma nota e uma página por estudante, seu livro de notas preenchido e slides sobre os erros mais comuns.
studio-output-lesson = A aula completa
studio-output-lesson-about =
    Um plano de aula com os tempos, uma apresentação, três folhas com seus gabaritos, um bilhete de saída e um kit. Descompacte e abra index.html.

studio-action-download = Baixar
studio-action-print = Imprimir
studio-action-copy = Copiar
studio-action-enlarge = Tela cheia
studio-downloaded = Arquivo baixado: { $name }
studio-copied = Copiado
studio-cannot-copy = Este navegador não permite copiar aqui.
studio-drawing = Gerando a prévia
studio-preparing = Gerando o arquivo
studio-cancel = Cancelar
studio-cancelled = Interrompido. A prévia está desatualizada.
studio-try-again = Tentar de novo
studio-use-classic = Usar o jogo clássico
studio-copy-link = Copiar link
studio-link-copied = Link destas configurações copiado
studio-skip = Ir para o resultado
studio-unused = Estas configurações do desafio não são usadas aqui: { $names }.
studio-link-without-files = Um link para estas configurações foi copiado. A sua lista ou os seus arquivos não estão nele; envie-os também.
studio-how-to-print = O menu do navegador não consegue imprimir esta prévia. Feche esta janela e use o botão Imprimir do estúdio ou pressione Ctrl+P (⌘P no Mac).
studio-positions-reset = O início e o objetivo foram redefinidos. “Voltar” desfaz isso.
studio-from-list = Usando sua lista de movimentos
studio-nothing-left-heading = Não há mais o que jogar
studio-nothing-left = O desafio já está resolvido.
studio-nothing-left-by-list = Sua lista de movimentos chega ao objetivo. Limpe-a para ver a solução mínima.
studio-clear-list = Limpar a lista de movimentos
studio-other-task = O desafio está certo? A maioria destas listas resolve outro: { $puzzle }.
studio-use-other-task = Corrigir com esse
studio-other-puzzle = Esta lista é corrigida de acordo com o desafio exibido, mas corresponde a outro: { $puzzle }.
studio-use-other-puzzle = Usar esse desafio
studio-use-deal = Usar esta distribuição como desafio
studio-show-me = Mostrar
studio-updated = { $output }: a prévia está pronta.

studio-own-puzzle = { counted-pieces }, { $pegs } { pegs }{ $rule ->
    [free] {""}
   *[other] , regra { rule-name }
}
studio-engine-died =
    O motor do estúdio parou, talvez por falta de memória. Ele foi reiniciado; tente de novo ou peça
    algo menor.
studio-server-gone =
    O programa por trás desta página não responde. Inicie “hanoi studio” de novo, e suas configurações continuarão
    aqui.
studio-garbled-call = a página enviou algo que este motor não entende; recarregue-a
studio-too-much-output = isso passa de { $megabytes } MB, o máximo que cabe em uma página; escolha só parte dos movimentos
studio-text-cut = Este é só o começo. O download traz tudo.
studio-deck-slide = Slide
studio-deck-back = Slide anterior
studio-deck-on = Próximo slide
studio-deck-place = { $number } de { $count }
studio-deck-place-cut = { $number } de { $count } (só o começo)
studio-site-back = ← Voltar à página inicial
studio-templates-heading = Diga do seu jeito
studio-templates-step-1 = Baixe os modelos e descompacte-os.
studio-templates-step-2 =
    Abra pt.ftl em um editor de texto. Ele contém todas as frases: altere as que quiser. Os outros arquivos
    definem o layout.
studio-templates-step-3 =
    Forneça a pasta, ou só o pt.ftl, em “{ studio-option-templates }”. A folha de atividades, o kit, o simulador, a correção e
    a aula passam a usar o seu texto.
studio-marking-heading = Solte aqui as listas de movimentos da turma
studio-marking-how =
    Um arquivo por aluno: a saída de um programa, uma lista digitada, uma planilha salva como CSV ou um jogo salvo
    no simulador.
studio-marking-homework = Para uma lição de casa feita na tela, forneça as entregas e o gabarito da lição.
studio-marking-private = Os arquivos ficam neste computador.
studio-marking-example = Testar com uma turma de exemplo
studio-marking-programs = Alguns destes arquivos são programas, e o estúdio nunca executa um programa. Para executá-los e corrigi-los, use este comando em um terminal:

studio-automatic = Automático
studio-fewer = Menos
studio-more = Mais
studio-span-first = De
studio-span-last = Até
studio-span-to = a
studio-shuffle = Sortear
studio-clear = Limpar
studio-open-file = Abrir arquivo…
studio-open-files = Escolher arquivos…
studio-open-folder = Escolher pasta…
studio-drop-here = Solte aqui arquivos ou uma pasta.
studio-files-chosen = Arquivos escolhidos: { $count }
studio-bring-back = Recuperar o anterior
studio-dropped-as = O arquivo foi para “{ $use }”.
studio-files-added = Acrescentados aos arquivos que já estavam aqui ({ $count }). Para outra turma, limpe antes a seleção.
studio-file-too-long = { $name } está em uso. É longo demais para aparecer aqui.
studio-file-not-text = { $name } está em uso.
studio-no-file = Nenhum escolhido
studio-one-file-only = Aqui cabe um só arquivo. Para conferir várias listas, use “{ studio-view-marking }”.
studio-one-of-each = Mais de um destes arquivos serve para “{ $use }”. Forneça só um.
studio-no-files = Não havia arquivos do tipo certo.
studio-cannot-read = O navegador não conseguiu ler esses arquivos.
studio-cannot-drop-folder = Este navegador não consegue abrir uma pasta solta na página. Pressione “{ studio-open-folder }”, ou solte os próprios arquivos ou um arquivo ZIP.
studio-too-deep = O número de níveis de pastas passa de { $most }. Escolha a pasta que contém os arquivos.
studio-too-many-files = O número de arquivos passa de { $most }. Escolha a pasta de uma turma por vez.
studio-too-many-bytes = O total passa de { $megabytes } MB. Deixe de fora os arquivos maiores.
studio-fold-ends = Início e objetivo
studio-fold-rule = Regra e nomes d{ pt-o-lugar }s { pegs }
studio-fold-list = Usar uma lista de movimentos
studio-fold-reading = Ajustar a leitura
studio-fold-reading-changed = A leitura foi corrigida à mão
studio-fold-exercises = Escolher os exercícios
studio-fold-more = Mais opções
studio-fold-more-in-use = Mais opções ({ $count } em uso)
studio-editor-piece = { CAPITAL(piece) } { $piece }, { pt-no-pino } { $peg }. Mova com as setas para a esquerda e para a direita.
studio-editor-peg = Pôr { pt-no-pino } { $peg }
studio-editor-moved = { CAPITAL(pt-o-disco) } { $piece } agora está { pt-no-pino } { $peg }.
studio-moves-read = Os primeiros movimentos, como foram lidos
studio-doubt = { report-needs-a-look }: { $doubt }.
studio-names-read = Os nomes, como foram lidos
studio-assumed = Suposições: { $assumptions }.

studio-option-lang = Idioma
studio-option-game = Jogo
studio-option-discs = { CAPITAL(pieces) }

studio-option-pegs = { CAPITAL(pegs) }
studio-option-rule = Movimentos permitidos
studio-option-rule-hint = Adjacentes: só para um vizinho. Cíclicos: só para o seguinte, e do último para o primeiro.
studio-option-start = Início
studio-option-start-hint = Escolha { pt-um-pino } ou mova { pt-os-discos }: arraste { pt-um }, ou toque n{ pt-ele } e depois no destino.
studio-option-start-written = O início, por escrito
studio-option-goal = Objetivo
studio-option-goal-written = O objetivo, por escrito
studio-option-goal-in-deal = Coluna final
studio-option-goal-in-census = Coluna final
studio-option-seed = Distribuição
studio-option-seed-hint = A mesma palavra ou número dá a mesma distribuição. Em branco, com nove cartas, vale a de 1909.
studio-option-seed-in-deal = Distribuição
studio-option-seed-in-deal-hint = A mesma palavra ou número dá a mesma distribuição.
studio-option-seed-in-worksheet = Outro conjunto de questões
studio-option-seed-in-worksheet-hint = A mesma palavra ou número dá o mesmo conjunto.
studio-option-par = Mínimo de movimentos
studio-option-par-hint = De 15 a 25 é bom para uma aula. A maioria das distribuições exige mais de 100.
studio-option-peg-names = Nomes d{ pt-o-lugar }s { pegs }
studio-option-peg-names-hint = A partir da esquerda, separados por vírgulas.
studio-option-peg-names-example = esquerda, meio, direita
studio-option-moves = Movimentos a fazer
studio-option-moves-hint =
    Cole ou solte os movimentos de um aluno ou a saída de um programa. Eles entram no lugar da solução mínima.
studio-option-moves-example = A C, A B, C B…
studio-option-pattern = Como se escreve um movimento
studio-option-pattern-hint = Ponha {"{from}"}, {"{to}"}, {"{disc}"}, {"{step}"} ou {"{skip}"} no lugar dos valores.
studio-option-pattern-example = {"{from} vai para {to}"}
studio-option-fields = Ordem dos valores em um movimento
studio-option-fields-hint = Use step (passo), disc (disco), from (origem), to (destino) e skip (ignorar).
studio-option-fields-example = from, to, disc
studio-option-disc-order = Numeração d{ pt-os-discos }
studio-option-run = Qual partida, se houver várias
studio-option-theme = Cores
studio-option-size = Tamanho em pixels
studio-option-size-example = 960x540
studio-option-title = Título
studio-option-no-captions = Omitir as legendas
studio-option-blank = Deixar em branco, para os alunos preencherem
studio-option-flat = Imagens estáticas
studio-option-flat-hint = Para programas que desenham mal as formas. Elas não podem ser editadas e não se movem.
studio-option-width = Largura impressa
studio-option-width-example = 84mm
studio-option-width-hint = A figura é refeita para essa largura, sem texto menor que 7 pontos.
studio-option-dpi = Pontos por polegada
studio-option-dpi-example = 300
studio-option-transparent = Sem fundo
studio-option-live-text = Palavras como texto editável
studio-option-font = Sua própria fonte
studio-option-font-hint = Um arquivo .ttf ou .otf. A fonte do programa completa o que faltar.
studio-option-font-bold = O negrito da sua fonte
studio-option-font-bold-hint = Um segundo arquivo, para os títulos e os números.
studio-option-general = Para qualquer número de { pieces }, com a recorrência
studio-option-palette = Suas próprias cores
studio-option-palette-example = accent = #0b62a4
studio-option-palette-hint = Uma por linha: paper, ink, accent, wood, ou uma lista para pieces ou curves.
studio-option-look = Desenhar o tabuleiro como
studio-option-suit = Naipe
studio-option-no-marks = Omitir a seta do último movimento
studio-option-function = Nome da função
studio-option-args = Ordem dos argumentos
studio-option-signature = A função do seu curso
studio-option-signature-example = hanoi(n, { role-from }, { role-to }, { role-spare })
studio-option-signature-hint = Código, chamadas e árvores usam os nomes dela, na mesma ordem.
studio-option-signature-in-check = A função do seu curso
studio-option-signature-in-check-hint = O erro de um programa é mostrado nesta função.
studio-option-code = Linguagem do código
studio-option-args-in-check = O que são os argumentos
studio-option-args-in-check-hint = Só se os nomes não deixarem claro: n, from, spare, to.
studio-option-base = Parar em n =
studio-option-range = Só estes movimentos
studio-option-with = Ao lado do tabuleiro
studio-option-at = Após quantos movimentos
studio-option-at-in-solve = Só a posição após o movimento
studio-option-at-example = Nenhum
studio-option-steps = Quadros por movimento
studio-option-move-time = Segundos por movimento
studio-option-move-time-example = Automático
studio-option-duration = Segundos no total
studio-option-duration-example = Automático
studio-option-fps = Quadros por segundo
studio-option-topic = Tema
studio-option-discs-in-film = { CAPITAL(pieces) } no filme
studio-option-choose = Deixar o aluno escolher o número de { pieces }
studio-option-no-hints = Omitir as dicas do simulador
studio-option-pupil = Para os alunos: sem assistir à solução, e o mínimo de movimentos fica oculto até resolver
studio-option-practice = Para praticar: conferir cada resposta na hora
studio-option-practice-hint = Os alunos recebem uma dica e, depois, a solução. Sem esta opção, a página web não contém as respostas.
studio-option-copies-in-homework = Versões
studio-option-copies-in-homework-hint = O nome que o aluno digita define a versão. Com uma lista da turma, cada aluno tem a sua.
studio-option-distinct-in-homework = Variar as questões o máximo possível
studio-option-distinct-in-homework-hint = Acrescente novos alunos no fim da lista, para que o novo gabarito continue servindo para os demais.
studio-option-key = O gabarito da lição de casa
studio-option-key-hint = Só para lições de casa feitas na tela.
studio-option-scores = Suas correções das explicações
studio-key-too = Foram baixados { $name } para os alunos e { $key } para você. Guarde esse gabarito: é ele que corrige as entregas.
studio-marks-used = Suas correções já estão nas notas, nas devolutivas e no livro de notas.
studio-option-once = Reproduzir uma vez, sem repetir
studio-option-columns = Tabuleiros por linha
studio-option-depth = Níveis a mostrar
studio-option-boards = Mostrar o tabuleiro em cada quadro
studio-option-totals = Somar cada nível
studio-option-no-path = Omitir o caminho mínimo
studio-option-up-to = Até quantos { disc }s
studio-option-view = Mostrar
studio-option-scale = Escala
studio-option-compare = Comparar com
studio-option-rate = Movimentos por segundo
studio-option-paper = Papel
studio-option-large-print = Letra ampliada
studio-option-spelling = Grafia
studio-option-templates = Seus modelos
studio-option-logo = Logotipo da escola
studio-option-logo-hint = Uma imagem PNG, JPEG, GIF ou WebP.
studio-option-level = Nível
studio-option-tier = Folha
studio-option-tier-in-lesson = Folhas
studio-choice-tier-support = Apoio: com primeiros passos e recortes
studio-choice-tier-core = Regular
studio-choice-tier-extension = Aprofundamento: com um problema aberto
studio-unchosen-tier-in-worksheet = Clássica: outras questões
studio-option-minutes = Minutos de aula
studio-option-minutes-example = 45 nos anos iniciais, ou 60
studio-option-exercises = Exercícios
studio-option-exercises-hint = Eles saem na ordem em que você os marca. Sem nenhum marcado, o nível decide.
    Os dos seus modelos aparecem no fim da lista.
studio-option-copies = Versões diferentes
studio-option-distinct = Vizinhos recebem questões diferentes
studio-option-distinct-hint = Distribua as folhas em ordem. Acrescente um aluno novo no fim, e nenhuma outra folha muda.
studio-option-answer-grid = Gabarito curto, com uma linha por aluno
studio-option-split = Um arquivo para cada aluno
studio-option-split-hint = O download é um ZIP com arquivos para publicar no site da turma. Ele não contém respostas.
studio-option-roster = Uma folha com o nome de cada aluno
studio-option-roster-hint = Cada aluno recebe suas próprias questões e um código que corresponde ao gabarito.
studio-option-roster-example = Um nome por linha, ou solte uma lista da turma (Excel, Calc ou CSV)
studio-option-name-columns = Colunas que formam um nome
studio-option-name-columns-hint = Se os nomes acima estiverem errados, digite os cabeçalhos ou os números das colunas, por exemplo 2,1.
studio-option-name-columns-example = Encontradas pelos cabeçalhos
studio-option-squares = Quadrados, para guilhotina
studio-option-count = Só o número de movimentos
studio-option-whole = Começar pelos movimentos da lista
studio-option-lists = Arquivos dos alunos
studio-option-lists-in-grade = Arquivos dos alunos
studio-option-lists-in-grade-hint = O arquivo ZIP do Moodle ou do Canvas, ou um arquivo ou uma pasta por aluno.
studio-option-gradebook = Seu livro de notas
studio-option-gradebook-hint = A planilha de notas do Moodle ou o livro de notas do Canvas, em CSV. Uma cópia é preenchida.
studio-option-gradebook-column = A coluna a preencher
studio-option-gradebook-column-example = O título dela, ou uma parte
studio-option-out-of = A nota máxima
studio-option-out-of-example = 100, ou a do livro de notas
studio-option-points = Quanto vale cada resultado
studio-option-points-example = solved=75,wrong-peg=50
studio-option-points-hint = Em porcentagem, para shortest (mínima), solved (resolvida), wrong-peg (destino errado), unfinished (incompleta) ou illegal (inválida).
studio-option-own-task = Deixar cada arquivo definir seu desafio
studio-option-own-task-hint =
    Use para jogos de tamanhos diferentes. Assim, uma lista que resolve o desafio errado também é aceita.
studio-option-cards = Cartas
studio-option-format = Tipo de arquivo
studio-option-part = Quais páginas

studio-choice-game-towers = Torres
studio-choice-game-trilogic = Trilógico
studio-choice-game-patience = Paciência
studio-choice-rule-free = Todos
studio-choice-rule-adjacent = Adjacentes
studio-choice-rule-cyclic = Cíclicos
studio-choice-goal-any = Qualquer
studio-choice-disc-order-from-1 = { CAPITAL(pt-o-menor) } é 1
studio-choice-disc-order-from-0 = { CAPITAL(pt-o-menor) } é 0
studio-choice-disc-order-largest-first = { CAPITAL(pt-o-maior) } vem primeiro
studio-choice-theme-colour = Colorido
studio-choice-theme-mono = P&B
studio-choice-theme-dark = Escuro
studio-choice-look-pegs = Pinos
studio-choice-look-wood = Um brinquedo de madeira
studio-choice-look-triangle = Triângulo
studio-choice-look-cards = Cartas
studio-choice-suit-clubs = ♣ Paus
studio-choice-suit-diamonds = ♦ Ouros
studio-choice-suit-hearts = ♥ Copas
studio-choice-suit-spades = ♠ Espadas
studio-choice-with-tree = A árvore de recursão
studio-choice-with-stack = A pilha de chamadas
studio-choice-with-code = O código
studio-choice-with-output = O que foi impresso
studio-choice-with-binary = O movimento em binário
studio-choice-with-graph = O grafo das posições
studio-choice-code-python = Python
studio-choice-code-java = Java
studio-choice-code-c = C
studio-choice-code-javascript = JavaScript
studio-choice-code-pseudocode = Pseudocódigo
studio-choice-view-chart = Gráfico
studio-choice-view-doubling = Dobro
studio-choice-view-time = Tempo
studio-choice-topic-key-idea = A ideia central
studio-choice-topic-recursion = A árvore de recursão
studio-choice-topic-doubling = O dobro mais um
studio-choice-topic-growth = Como os movimentos crescem
studio-choice-topic-binary = Contar em binário
studio-choice-topic-graph = O grafo das posições
studio-choice-topic-legend = A lenda
studio-choice-scale-linear = Linear
studio-choice-scale-log = Logarítmica
studio-choice-compare-four-pegs = Quatro pinos
studio-choice-compare-five-pegs = Cinco pinos
studio-choice-compare-adjacent = A regra adjacente
studio-choice-compare-cyclic = A regra cíclica
studio-choice-compare-square = n²
studio-choice-paper-a4 = A4
studio-choice-paper-letter = Carta
studio-choice-spelling-disc = disc
studio-choice-spelling-disk = disk
studio-choice-level-primary = Anos iniciais: as regras
studio-choice-level-secondary = Anos finais: o padrão
studio-choice-level-programming = Programação: recursão
studio-choice-level-university = Graduação: demonstrações
studio-choice-level-sequences = Ensino Médio: sequências
studio-choice-level-club = Clube: o jogo em si
studio-choice-part-sheets = Folhas
studio-choice-part-key = Gabarito

studio-format-png = Imagem PNG
studio-format-svg = Desenho SVG
studio-format-jpg = Imagem JPEG
studio-format-webp = Imagem WebP
studio-format-tex = TikZ, para LaTeX
studio-format-tex-in-worksheet = LaTeX
studio-format-gif = GIF
studio-format-mp4 = Vídeo MP4
studio-format-svg-in-animate = SVG animado
studio-format-pdf = PDF
studio-format-html = Página web, para imprimir
studio-format-html-in-homework = Página web, para enviar
studio-format-scorm = Pacote SCORM, para Moodle ou Canvas
studio-format-docx = Word
studio-format-pptx = PowerPoint
studio-format-text = Texto
studio-format-dot = Graphviz
studio-format-json = JSON
studio-format-csv = Planilha (CSV)
studio-format-xlsx = Pasta de trabalho do Excel
studio-format-pairs = Pares: A C
studio-format-book = Como em 1909: 3 para C
studio-format-rows = Como na mesa
studio-format-position = Em uma linha
studio-format-table = Tabela
studio-format-histogram = Barras
studio-format-zip-in-check = Páginas do relatório (ZIP)

## Por que um pedido não pode ser atendido

request-no-such-option = { $job } não tem uma opção `{ $option }` desse tipo
request-no-such-format = { $job } não gera { $format }
request-conflict = não é possível usar `{ $option }` com `{ $other }`
request-needs = `{ $option }` precisa de `{ $other }`
request-not-a-choice = `{ $text }` não está entre { $choices }
request-no-such-language = não há catálogo para `{ $text }`; escolha entre { $choices }, ou ponha { $text }.ftl entre os seus modelos
request-not-a-number = `{ $text }` não é um número
request-not-a-whole-number = `{ $text }` não é um número natural, ou é grande demais
request-out-of-range = o valor deve ser de { $least } a { $most }
request-not-a-range = informe o primeiro e o último, começando pelo número menor
request-not-a-size = escreva a largura e a altura em pixels, como 960x540
request-not-a-length = escreva uma medida com a unidade, como 84mm, 8.4cm, 3.3in ou 240pt
request-cannot-choose = o aluno pode escolher de 1 a { $most } peças, se o início e o objetivo não forem posições
request-not-a-time = escreva segundos, como 0.5, ou milissegundos, como 500ms
request-par-needs-patience = o mínimo serve para escolher uma distribuição, então só vale para a paciência
request-par-needs-usual-rules = o mínimo só é conhecido para três colunas e a regra livre
request-no-deal-with-par =
    nenhuma distribuição de { $cards } cartas tem solução mínima de { $first } a { $last } movimentos; elas vão de { $least } a { $most }
request-fields-incomplete = um movimento precisa de `to` e também de `from` ou `disc`
request-cannot-read = não foi possível ler { $file }: { $cause }
request-no-lists = não há listas de movimentos para conferir
request-too-many-lists = são mais de { $most } arquivos; confira a pasta de uma turma por vez
request-too-many-students = são mais de { $most } estudantes; avalie uma parte da turma por vez
request-class-unopened = { $file }: { $cause }; se o seu computador conseguir descompactá-lo, use essa pasta
request-cannot-run = só a linha de comando pode executar programas
request-added-twice = dois dos arquivos a acrescentar se chamam { $file }
request-too-many-frames = são { $count } arquivos, e o limite neste tamanho é { $most }; { advice-part }
request-too-tall-to-list = os movimentos são listados para até { $most } peças; para { $pieces }, só podem ser contados
request-tall-tower-needs-pegs = acima de { $most } peças, o início e o objetivo devem ser pinos de um tabuleiro de 3 a 8 pinos
request-no-such-move = não existe movimento { $number }: a solução tem { counted-moves }
request-no-such-range = os movimentos são numerados de 1 a { $count }
request-blank-text = só uma imagem pode ficar em branco
request-chart-only = as outras curvas e a tabela de números são do gráfico, e não das visualizações do dobro ou do tempo

## Por que uma lista de movimentos não pode ser lida

read-error-on-line = linha { $line }: { $what }
read-error-with-hint = { $what } ({ $hint })
read-empty = o arquivo está vazio
read-binary = este não é um arquivo de texto
read-unsupported = este arquivo é do tipo { $kind }, que não pode ser lido
read-damaged = este arquivo { $kind } está danificado ou incompleto
read-unpacks-too-large = ao ser descompactado, o arquivo passa do limite de { $megabytes } MB
read-too-many-files = o arquivo compactado contém mais de { $most } arquivos
read-too-many-words = o arquivo tem mais de { $most } palavras diferentes
read-locked = o arquivo tem senha, ou foi compactado de um modo que não pode ser aberto aqui
archive-too-deep = este arquivo compactado está dentro de outros { $most }; descompacte-o primeiro
archive-empty = o arquivo compactado não contém nenhum trabalho para corrigir
read-not-run = este notebook foi salvo sem nenhuma saída
read-source = isto é o código-fonte de um programa, e não os movimentos que ele imprime
read-too-many-bytes = o arquivo passa do limite de { $megabytes } MB
read-too-many-tokens = o arquivo tem mais de { $most } palavras, números e sinais
read-too-many-lines = o arquivo tem mais de { $most } linhas
read-too-many-moves = o arquivo tem mais de { $most } movimentos
read-no-moves = nenhum movimento foi encontrado
read-disc-first-or-last = os números podem ser disc, from, to (disco, origem, destino) ou from, to, disc
read-runs = o arquivo contém { $count } { $count ->
    [one] partida
   *[other] partidas
}: { $runs }
read-run = { counted-moves } a partir da linha { $line }
read-pegs-unlike-others = isto parece um movimento, mas não indica os pinos como os outros
read-parts-unlike-others = isto parece um movimento, mas não tem o mesmo número de partes que os outros
read-may-be-a-move = isto pode ser um dos movimentos ou só um comentário sobre eles
read-several-at-once = isto move vários { disc }s de uma vez
read-direction-in-doubt = as palavras não deixam claro o sentido deste movimento
read-peg-order-in-doubt = os nomes dos pinos não deixam clara a ordem deles
read-three-pegs = isto cita três pinos e não diz entre quais dois é o movimento
read-only-directions = isto diz em que sentido um { disc } vai, mas não para qual { peg }
read-steps-out-of-order = os movimentos não estão listados na ordem dos seus números
read-no-match = nenhuma linha está escrita como `{ $pattern }`
read-tellings-differ = os movimentos aparecem duas vezes, e as duas listas diferem aqui
read-positions-differ = esta posição não resulta dos movimentos impressos com ela
read-missing-column = a tabela não tem a coluna `{ $column }`
read-empty-cell = este movimento não tem `{ $column }`
read-open-quote = há aspas nesta linha que não se fecham
read-place-is-covered = já há outra coisa sobre `{ $place }`
read-piece-too-high = nenhuma peça tem número maior que { $most }
read-unknown-peg = `{ $name }` não é um dos pinos que os outros movimentos usam
read-not-one-move-on = esta posição não está a um movimento da anterior
read-moves-left-out = alguns movimentos foram omitidos aqui
hint-save-as-text = salve os movimentos como texto simples ou CSV
hint-run-the-notebook = execute as células e salve-o de novo
hint-run-the-program = execute o programa e salve o que ele imprime
hint-may-be-a-loop = um programa que imprimiu tanto assim pode estar em um laço infinito
hint-write-one-a-line = escreva um por linha, como `A C` ou `Mova o { disc } 1 de A para C`{ $comments ->
    [true] ; linhas que começam com # são ignoradas
   *[false] {""}
}
hint-give-the-fields = informe a ordem dos valores em um movimento
hint-choose-a-run = escolha qual partida usar, de 1 a { $count }
hint-mend-or-skip = corrija a linha ou ponha # no começo dela para ignorá-la
hint-mend-or-name-pegs = corrija a linha ou informe os nomes dos pinos, a partir da esquerda
hint-give-the-whole-list = forneça a lista inteira
hint-write-like-the-others = escreva-a como `{ $pattern }` ou ponha # no começo dela para ignorá-la
hint-give-a-pattern = diga como se escreve um movimento: `{ $pattern }` ou `{ $other }`
hint-name-the-pegs = informe os nomes dos pinos, a partir da esquerda
hint-keep-one-list = remova a que não deve ser corrigida
hint-one-at-a-time = liste cada movimento de cada { disc }
hint-add-the-column = acrescente-a ou corrija o cabeçalho
pattern-too-long = um padrão pode ter até { $most } caracteres
pattern-unknown-slot = { $slot } não está entre {"{from}"}, {"{to}"}, {"{disc}"}, {"{step}"} e {"{skip}"}
pattern-slot-twice = { $slot } aparece duas vezes no padrão
pattern-incomplete = um padrão precisa de {"{to}"} e também de {"{from}"} ou {"{disc}"}

## Por que um desafio não pode ser montado ou resolvido

because = { $cause }
setup-not-a-game = `{ $text }` não é towers, trilogic nem patience
setup-not-a-rule = `{ $text }` não é free, adjacent nem cyclic
setup-not-a-peg = `{ $text }` não é um pino: os pinos vão de A a H
setup-not-a-piece = `{ $text }` não é uma peça: as peças são numeradas de 1 a { $most }
setup-piece-twice = { $piece } aparece duas vezes na posição
setup-piece-missing = falta o { $piece } na posição
setup-uneven-rows = a fileira { $row } tem { $count } { $count ->
    [0] cartas
    [one] carta
   *[other] cartas
}, mas a primeira tem { $width }
setup-pegs-out-of-range = um tabuleiro tem de 3 a { $most } pilhas, e não { $count }
setup-stacks-out-of-range = { setup-pegs-out-of-range }; em uma posição, elas são separadas por barras, como em 3,2,1//
setup-too-many-pieces = um jogo tem no máximo { $most } { pieces }, e não { $count }
setup-card-too-high = as cartas de um naipe vão até { $most }, e não { $card }
setup-no-smallest-piece = falta { pt-o-disco } 1 em { $position } (para uma distribuição de cartas, escolha a paciência)
setup-ends-differ = o início { $start } e o objetivo { $goal } devem ter { pt-o }s mesm{ pt-o }s { pieces } e o mesmo número de { pegs }
setup-pieces-differ = a posição { $position } tem { counted-pieces }, e não { $asked }
setup-pegs-differ = a posição { $position } tem { $count } { pegs }, e não { $asked }
setup-no-deal = a distribuição de 1909 tem 9 cartas; para { $cards }, defina ou sorteie uma distribuição
setup-start-off-the-board = o início é { $peg }, mas o tabuleiro só tem { $pegs } pilhas (precisaria de { $needed })
setup-goal-off-the-board = o objetivo é { $peg }, mas o tabuleiro só tem { $pegs } pilhas (precisaria de { $needed })
solve-unreachable = o objetivo é inatingível: não há movimentos válidos que levem do início até ele
solve-too-large =
    grande demais para a busca: este desafio não tem fórmula, e suas posições não cabem no limite de 256 MB;
    tente com menos peças
solve-deal-size = uma distribuição tem de 1 a { $most } cartas, e não { $cards }
solve-census-size = só é possível testar todas as distribuições com 1 a { $most } cartas, e não { $cards }
solve-census-goal = o objetivo de um levantamento é A, B, C ou any
solve-tower-too-tall = a contagem vale para torres de até { $most } peças, e não { $pieces }
solve-no-such-board = um tabuleiro tem de 3 a { $most } pinos, entre eles o do início e o do objetivo
solve-no-formula = não se conhece fórmula para a regra { rule-name } com { $pegs } pinos; a busca só é possível para torres pequenas
catalogue-unknown-name = linha { $line }: não existe `{ $name }` para esta mensagem usar
catalogue-syntax = linha { $line }: não é possível ler “{ $problem }”; uma mensagem é o seu nome, depois = e depois o seu texto, com todas as chaves fechadas e as linhas seguintes recuadas
catalogue-too-deep = linha { $line }: uma mensagem pode ter no máximo { $most } chaves ou parênteses de abertura
catalogue-too-long = `{ $name }`, com as mensagens que cita, tem mais de { $most } partes entre chaves

## Por que uma imagem não pode ser desenhada

limit-moves = são { $count } movimentos, e o limite é { $most }; { advice-part }
limit-slides = são { $count } slides, e o limite é { $most }; { advice-part }
limit-frames = são { $count } quadros, e o limite é { $most }; use menos quadros por movimento ou { advice-part }
advice-part = mostre só parte dos movimentos, como de 1 a 100
limit-megapixels = são { $count } milhões de pixels ao todo, e o limite é { $most }; escolha um tamanho menor ou só parte dos movimentos
limit-pixels = são { $count } pixels, e o limite é { $most }; use SVG ou PDF, ou escolha um tamanho
limit-strip-moves = são { $count } movimentos em uma só figura, e o limite é { $most }; mostre só parte deles, como de 1 a 31
limit-graph-moves = são { $count } movimentos em um só grafo, e o limite é { $most }; mostre só parte deles
limit-bars = são { $count } barras, e o limite é { $most }; acima disso, as primeiras ficam pequenas demais para ver
limit-title = o título tem { $count } caracteres, e o limite é { $most }; encurte-o
limit-name = um nome tem { $count } caracteres, e o limite é { $most }; encurte-o
limit-nodes = essa árvore passa do limite de { $most } nós; mostre menos níveis
limit-size = uma imagem tem de { $least } a { $most } pixels de lado, e não { $width }x{ $height }
limit-video = esse vídeo passaria de { $most } MB; escolha um tamanho menor ou só parte dos movimentos
limit-width = uma figura tem de { $least } a { $most } mm de largura
limit-resolution = a resolução vai de { $least } a { $most } pontos por polegada
limit-steps = um movimento leva de 1 a { $most } quadros, e não { $steps }
limit-duration = uma animação dura de { $least } a { $most } segundos
limit-film-moves = são { $count } movimentos em um filme, e o limite é { $most }
limit-move-time-in-video = com { $steps } dos { $rate } quadros por segundo do vídeo para cada movimento, um movimento dura de { $least } a { $most } segundos
limit-move-time = com { $steps } { $steps ->
    [one] quadro
   *[other] quadros
}, um movimento leva de { $least } a { $most } segundos (os navegadores precisam de 0,02 s por quadro)
limit-growth = o crescimento é mostrado até um valor entre 1 e { $most } { disc }s, e não { $count }
limit-rate = o ritmo vai de 0.000001 a 10^18 movimentos por segundo, e não { $rate }
limit-kit = um kit tem de 1 a { $most } peças, e não { $count }
misfit-no-such-move = não existe movimento { $number }: o jogo tem { pt-movimentos-validos }
misfit-no-such-range = não existem os movimentos { $first }..{ $last }: eles são numerados de 1 a { $count }
misfit-triangle-pegs = um triângulo tem 3 cantos, e não { $pegs }; desenhe o tabuleiro com pinos
misfit-triangle-unsorted = no triângulo, uma peça esconderia outra menor embaixo dela; desenhe o tabuleiro com pinos ou cartas
misfit-too-many-cards = um naipe tem { $most } cartas, e não { $count }; desenhe o tabuleiro com pinos
misfit-arguments = os argumentos devem ser n, from, to e (se quiser) spare, uma vez cada, em qualquer ordem
misfit-output-in-player = o reprodutor não tem painel para a saída; as animações, os slides e os quadros têm
misfit-code-needs-spare = o código em uma linguagem real também passa { pt-o-pino } auxiliar, então os argumentos devem incluir spare
misfit-not-a-name = no código, `{ $name }` deve ser uma só palavra, de letras e algarismos, que não dê nome a outra coisa
misfit-base-case = o caso base é 0 ou 1, e não { $base }
misfit-panels-on-blank = os painéis entregariam a resposta de um tabuleiro em branco; use uma coisa ou outra

misfit-panel-needs-recursion =
    o painel “{ $panel }” acompanha a recursão clássica, que move uma torre inteira em três pinos, pela regra livre,
    em 2^n - 1 movimentos, e não é o caso destes; o painel da árvore serve para qualquer lista
misfit-no-key-idea = a ideia central precisa de uma solução mínima que mova uma torre inteira, de duas ou mais peças; com uma regra especial, deve haver três pinos
misfit-film-size = neste filme cabem de { $least } a { $most } { pieces }, e não { $count }
misfit-film-needs-tower = este filme move uma { tower } inteira; só o filme do grafo aceita outro início ou outro objetivo
misfit-film-needs-usual-rules = os filmes tratam de três { pegs } e da regra livre
misfit-no-legend-of-cards = a paciência não tem lenda; escolha a Torre de Hanói ou o Jogo Trilógico
misfit-too-narrow =
    com { $width } mm, parte do texto desta figura teria menos de 7 pontos; ela precisa de cerca de { $needed } mm, de nomes mais curtos ou de menos conteúdo
misfit-no-width-fits = parte do texto desta figura ficaria abaixo de 7 pontos em qualquer largura de até { $most } mm; ela precisa de nomes mais curtos, ou de menos conteúdo
misfit-no-tree = não há movimentos válidos, então não há árvore
misfit-no-video = esta cópia do programa foi compilada sem o recurso `video`, por isso não pode criar um MP4; crie um GIF
misfit-no-graph = o grafo é desenhado para 1 a { $most } peças ordenadas em 3 pinos, e este caso é: { $puzzle }

## Por que um modelo não pode ser usado

template-no-folder = não foi possível ler os modelos em { $path }: { $cause }
template-unreadable = não foi possível ler o modelo { $path }: { $cause }
template-too-large = não foi possível ler { $path }: um modelo pode ter até { $megabytes } MB
template-not-text = não foi possível ler o modelo { $path }: não é texto
template-catalogue = { $path }, { $cause }
template-mistake = { $path }: { $problem }
template-mistake-on-line = { $path }, linha { $line }: { $problem }
template-too-much-work = o modelo exige processamento demais (mais de { $most } instruções); procure um laço longo
template-too-deep = uma expressão, ou uma cadeia de `elif`, pode ter no máximo { $most } passos; divida-a
template-page-too-large = a página passa de { $megabytes } MB
template-cannot-join = os scripts são reunidos em um só, por isso escreva cada importação como `import {"{"} nome {"}"} from "./arquivo.js";` e ponha `export` antes de uma declaração
template-no-module = não existe um script { $name } para importar
template-too-many-modules = uma página pode importar até { $most } scripts
helper-too-many-calls = um exercício pode chamar suas funções auxiliares no máximo { $most } vezes
helper-too-many-pieces = aqui, um desafio que não é uma torre inteira pode ter no máximo { $most } peças
helper-too-many-moves = é possível listar até { $most } movimentos; peça um deles com move(number)
helper-no-such-move = a solução mínima tem { counted-moves }
helper-no-such-scramble = um início embaralhado tem de 2 a { $most } peças e um mínimo entre 1 e o da torre inteira
helper-nothing-to-pick = não há o que sortear
template-detail = { $kind }: { $detail }
template-culprit = { $kind } em `{ $culprit }`
