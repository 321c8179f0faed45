### Portuguese, model-translated. ../en.ftl explains the file.

## My boards

my-boards = Meus tabuleiros
boards-help = Eles ficam guardados só neste navegador, que pode apagá-los. Por segurança, baixe-os.
no-boards = Ainda não há nada aqui. Todo tabuleiro em que você desenhar ou mudar algo fica guardado aqui automaticamente.
untitled = Tabuleiro sem título
title = Título
rename = Renomear
duplicate = Duplicar
copy-of = Cópia de { $title }
board-is-back = “{ $title }” está de volta.
board-gone = Outra aba alterou ou apagou esse tabuleiro.
not-stored = Não foi guardado: baixe-o
on-screen = Na tela agora
changed-in-generations = Alterado em { $count } gerações
download-all = Baixar todos os tabuleiros
bring-back = Importar um download
archive-read = Tabuleiros importados: { $added }.{ $known ->
    [0] {""}
   *[other] {" "}Já existentes: { $known }.
  }{ $damaged ->
    [0] {""}
   *[other] {" "}Danificados e deixados de fora: { $damaged }.
  }
not-an-archive = Isto não é um download de Meus tabuleiros. Para abrir um arquivo de padrão, solte-o no tabuleiro.
archive-damaged = Este download está danificado ou incompleto. Nada foi importado.
archive-newer = Este download é de uma versão mais recente. Atualize os arquivos do aplicativo para importá-lo.
unreadable-drawings = Alguns dos seus desenhos anteriores estão danificados ou são de uma versão mais recente, e não podem ser mostrados. Eles continuam guardados e são incluídos no download.
storage-refused = Este navegador não conseguiu guardar o seu tabuleiro: o armazenamento está cheio ou desativado. Baixe os seus tabuleiros antes de sair desta página.
too-large-to-keep = Este tabuleiro é grande demais para Meus tabuleiros. Para guardá-lo, baixe-o em Mais, Arquivos e imagens.
damaged-board = Este tabuleiro guardado está danificado e não pode ser aberto.
moved-to-the-bin = Agora na lixeira: “{ $title }”
bin = Lixeira ({ $count })
earlier-version = versão anterior
restore = Restaurar
empty-the-bin = Esvaziar a lixeira
emptying-is-final = Depois disso, nada desta lista poderá ser restaurado.
delete-for-good = Apagar de vez
storage-unreadable = Este navegador não mostra o que guardou: o armazenamento está desativado ou é de uma versão mais nova do aplicativo. Nada foi apagado.
