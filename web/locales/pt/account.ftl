### Machine-translated, and not yet read by a native speaker.

entry-signUpForRanked = Crie uma conta para jogar ranqueadas
entry-allItTakes = Bastam um nome e uma senha. As partidas que você já jogou continuam suas.
entry-name = Nome
entry-nameHint = De 2 a 24 letras ou números, em qualquer idioma.
entry-password = Senha
entry-show = Mostrar
entry-hide = Ocultar
entry-newPassword = Nova senha
entry-passwordHint = Pelo menos 10 caracteres. Algumas palavras já servem.
entry-haveAccount = Já tem conta?
entry-signedInAs = Você entrou como { $name }
entry-signOutFirst = Para criar outra conta, saia desta primeiro.
entry-recovered = Sua nova senha foi definida e você já entrou.
entry-forgot = Esqueceu a senha?
entry-recover = Defina uma nova senha
entry-setPassword = Definir senha
entry-code = Código de recuperação
entry-codeHint = Um dos códigos que você recebeu ao criar a conta. Quem administra o site pode gerar outro.
entry-byMail = Ou receba um link por e-mail
entry-sendLink = Enviar link
entry-linkSent = Se essa conta tiver um e-mail confirmado, o link está a caminho.
entry-verify = Confirme seu e-mail
entry-confirm = Confirmar
entry-confirmed = Confirmado. Este e-mail já pode receber links de recuperação.

account-title = Sua conta
account-moderation = Moderação
account-listed = Aparecer em “Quem está aqui”
account-listedMeans = Os outros veem na página inicial quando você está online e podem desafiar você.
account-signOut = Sair
account-signOutEverywhere = Sair de todos os aparelhos
account-currentPassword = Senha atual
account-changePassword = Mudar senha
account-changed = Senha alterada. A sessão foi encerrada nos seus outros aparelhos.
account-codes = Códigos de recuperação
account-codesLeft =
    { $codes ->
        [0] Não resta nenhum código
        [one] Resta { $codes } código
       *[other] Restam { $codes } códigos
    }
account-replaceCodes = Trocar meus códigos
account-saveCodes = Guarde seus códigos de recuperação
account-codesExplained = Se você esquecer a senha, cada código permite definir outra, uma única vez.
account-codesFile = Códigos de recuperação do Hex para { $name } em { $host }
account-download = Baixar
account-codesCopied = Códigos copiados.
account-copyCodesByHand = Selecione os códigos e copie manualmente.
account-saved = Já guardei
account-mail = E-mail
account-noMail = Nenhum
account-unconfirmed = { $address } (não confirmado)
account-address = Endereço
account-addressHint = Usado só para links de recuperação e lembretes que você pedir. Deixe vazio para remover.
account-saveAddress = Salvar e-mail
account-confirmAddress = Para confirmar, abra o link que acabamos de enviar.
account-addressRemoved = Seu e-mail foi removido.
account-data = Seus dados
account-export = Baixar meu perfil e partidas
account-delete = Excluir conta
account-deleteWarning = Não é possível desfazer. Seu nome, rating e histórico são apagados, e você desiste das partidas em andamento. Seus oponentes mantêm as partidas, sem o seu nome.
account-reallyDelete = Excluir minha conta
account-deleted = Sua conta foi excluída.
