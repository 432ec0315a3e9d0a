### Machine-translated, and not yet read by a native speaker.

fairPlay-title = Jogo limpo: comparar com outros
fairPlay-player = Esta conta
fairPlay-peers = Outras do mesmo rating
fairPlay-games = Partidas ranqueadas
fairPlay-choices = Lances com escolha real
fairPlay-matches = Iguais aos do motor
fairPlay-time = Tempo típico por lance
fairPlay-spread = Metade central dos tempos
fairPlay-seconds = { $seconds } s
fairPlay-pending =
    { $games ->
        [1] O motor ainda tem { $games } partida para examinar.
       *[other] O motor ainda tem { $games } partidas para examinar.
    }
fairPlay-readings-few = Ainda há poucos lances para comparar.
fairPlay-readings-within = Não coincide com o motor mais que os outros, dentro da margem.
fairPlay-readings-above = Coincide com o motor mais que os outros, acima da margem.
fairPlay-caution = Isto é um indício para você avaliar e, sozinho, não prova nada. Quem joga bem ou melhora rápido também coincide bastante com o motor. Veja as partidas antes de decidir. As margens (±) são intervalos de 95% e ficam um pouco estreitas, pois os lances de uma partida não são independentes.

title = Moderação
empty = Nenhuma denúncia pendente.
game = A partida
anyAccount = Qualquer conta, por nome
find = Buscar
open = Abrir
openWhom = Abrir { $name }
sanctioned = Contas silenciadas ou banidas
nobodySanctioned = Nenhuma conta silenciada ou banida.
history = Histórico

state-banned = Conta banida.
state-muted = Conta silenciada até { $until }.
state-moderator = Só um administrador pode punir um moderador.
state-free = Conta nem silenciada nem banida.

ruling = Decisão
actions-dismiss = Arquivar
actions-unmute = Liberar chat
actions-unban = Desbanir
actions-mute = Silenciar
actions-rename = Renomear
actions-refund = Devolver rating
actions-ban = Banir

hours = Horas
newName = Novo nome
refundable =
    { $points ->
        [1] Os oponentes receberiam de volta { $points } ponto de rating no total.
       *[other] Os oponentes receberiam de volta { $points } pontos de rating no total.
    }
reason = Motivo, que a pessoa verá
refundReason = Motivo, que os oponentes verão
note = Nota, que só moderadores veem
banWhom = Banir { $name }?
banMeans = As partidas em andamento contam como desistência, o que não pode ser desfeito. A sessão é encerrada, as mensagens são ocultadas e a pessoa não pode entrar até ser desbanida.
reallyBan = Sim, banir
notBanned = Ninguém foi banido.
log = Registro
emptyLog = Nenhuma decisão foi tomada.
operator = O operador
formerGuest = um ex-visitante
told = Motivo dado:
noted = Nota:

entries-dismiss = { $by } arquivou as denúncias sobre { $name }.
entries-mute = { $by } silenciou { $name } por { $span }.
entries-unmute = { $by } liberou o chat de { $name }.
entries-rename =
    { $former ->
        [null] { $by } renomeou { $name }.
       *[other] { $by } renomeou { $name }, que se chamava { $former }.
    }
entries-ban = { $by } baniu { $name }.
entries-unban = { $by } retirou o banimento de { $name }.
entries-refund =
    { $points ->
        [1] { $by } devolveu { $points } ponto de rating a quem perdeu para { $name }.
       *[other] { $by } devolveu { $points } pontos de rating a quem perdeu para { $name }.
    }
entries-appoint = { $by } deu a função de moderador a { $name }.
entries-demote = { $by } tirou a função de moderador de { $name }.
entries-left =
    { $reports ->
        [one] Alguém excluiu a conta com { $reports } denúncia pendente contra si.
       *[other] Alguém excluiu a conta com { $reports } denúncias pendentes contra si.
    }
entries-other = { $by } tomou a decisão “{ $action }” sobre { $name }.
