### Machine-translated, and not yet read by a native speaker.

means = ブリッジは、2通りのつなぎ方がある2つの石です。あなたのブリッジを線で示し、攻められたら知らせます。
underAttack = ブリッジが攻められています。守れますか？
attacked = ブリッジが攻められています。{ $answers }に打って守りましょう。
offer = 手助けを減らしてみますか？
offerMeans = 答えを見ずにブリッジを{ $answers }回守れました。そろそろ線を薄くしてもよさそうです。攻めを見落としていそうなときは、これからも知らせます。
fade = 線を薄く表示
