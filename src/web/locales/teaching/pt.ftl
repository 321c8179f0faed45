### Portuguese, model-translated. en.ftl explains the file.

## The pupil

tasks = Tarefas
task-number = Tarefa { $number }
task-number-solved = Tarefa { $number }, resolvida
task-of = Tarefa { $number } de { $count }
solved-of = { $solved }/{ $count } resolvidas
task-keys = Teclas no tabuleiro: as setas movem, Enter muda uma célula, C verifica.
rule-and-words = Regra e termos
life-in-short = Uma célula viva com 2 ou 3 vizinhas vivas sobrevive; caso contrário, morre. Uma célula morta com exatamente 3 nasce. Cada célula tem oito vizinhas, e todas as células mudam ao mesmo tempo.
life-words = Uma vida estática nunca muda. Um oscilador volta à sua forma após algumas gerações, que são o seu período. Uma nave volta à sua forma em outro lugar.
whose-work = Este trabalho é de { $name }.
nameless-work = Alguém começou estas tarefas neste aparelho.
without-a-name = Sem nome
that-is-me = Sou eu
someone-else = Sou outra pessoa
next-task = Próxima tarefa
to-the-hand-in = Ir para Entregar
hand-in = Entregar
all-solved = Você resolveu todas as tarefas.
still-open = Ainda falta resolver { $count ->
    [1] a tarefa
   *[other] as tarefas
  } { $numbers }. Você pode entregar mesmo assim.
your-name = Seu nome
name-first = Digite primeiro o seu nome.
hand-in-help = Dê ao seu professor o arquivo ou o código de entrega. Ambos contêm o seu nome e as suas respostas.
sends-nothing = Esta página não envia nada.
code-needs-a-name = O código de entrega aparece assim que você digitar o seu nome.
save-as-a-file = Salvar como arquivo
file-saved = O arquivo está nos seus downloads. Entregue-o ao seu professor.
code = Código de entrega
copy-code = Copiar o código de entrega
other-tablet = Você começou em outro dispositivo? Salve o arquivo lá e abra-o aqui.
go-on-from-a-file = Continuar de um arquivo
start-afresh = Novo aluno
afresh-deletes = Isto manda o nome e todas as respostas para a lixeira. É possível restaurá-los aqui. Se ainda não foram entregues, faça isso primeiro.
delete-and-go-on = Apagar e começar do zero
work-not-stored = Este navegador não consegue guardar o seu trabalho. Entregue-o antes de fechar ou recarregar esta página.
work-unreadable = O seu trabalho anterior está danificado ou é de uma versão mais recente, e não pode ser mostrado.
platform-help = A plataforma de ensino recebe as suas notas à medida que você avança. Pressione Concluir antes de sair. Você pode continuar outro dia.
finish = Concluir
sending = Enviando…
sent-to-the-platform = A plataforma recebeu as suas notas. Você pode fechar esta página.
platform-refused = A plataforma de ensino não aceitou o seu trabalho. Em Entregar, salve-o como arquivo.
platform-unreachable = Não há conexão, por isso a plataforma de ensino não tem o seu último trabalho. Esta página continua tentando. Se precisar sair, salve um arquivo em Entregar.
platform-keeps-nothing = Isto é só uma prévia ou uma revisão: a plataforma de ensino não guarda nada do que você fizer agora. Para ter nota, comece lá uma tentativa ou salve um arquivo em Entregar.
platform-is-full = A plataforma recebeu as suas notas, mas não tem espaço para os seus maiores tabuleiros. Para guardá-los, salve um arquivo em Entregar.
boards-lost = A plataforma guardou as suas notas, mas não os seus tabuleiros destas tarefas: { $numbers }. Eles só entram num arquivo ou num código se você as resolver de novo agora.
changed-copy = Esta é uma cópia alterada do código de um link ou de um arquivo.
to-the-original = Ver o original
to-my-changed-copy = Continuar com a cópia alterada
to-other-code = Continuar com outro código de um link ou de um arquivo
more-copies = Mais cópias ({ $count })
