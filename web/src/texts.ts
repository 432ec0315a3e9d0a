// Generated from locales/en. After changing a file there, run: npm run texts

export interface Texts {
  account: {
    entry: {
      signUpForRanked: string;
      allItTakes: string;
      name: string;
      nameHint: string;
      password: string;
      show: string;
      hide: string;
      newPassword: string;
      passwordHint: string;
      haveAccount: string;
      signedInAs: (name: string) => string;
      signOutFirst: string;
      recovered: string;
      forgot: string;
      recover: string;
      setPassword: string;
      code: string;
      codeHint: string;
      byMail: string;
      sendLink: string;
      linkSent: string;
      verify: string;
      confirm: string;
      confirmed: string;
    };
    account: {
      title: string;
      moderation: string;
      listed: string;
      listedMeans: string;
      signOut: string;
      signOutEverywhere: string;
      currentPassword: string;
      changePassword: string;
      changed: string;
      codes: string;
      codesLeft: (codes: number) => string;
      replaceCodes: string;
      saveCodes: string;
      codesExplained: string;
      codesFile: (name: string, host: string) => string;
      download: string;
      codesCopied: string;
      copyCodesByHand: string;
      saved: string;
      mail: string;
      noMail: string;
      unconfirmed: (address: string) => string;
      address: string;
      addressHint: string;
      saveAddress: string;
      confirmAddress: string;
      addressRemoved: string;
      data: string;
      export: string;
      delete: string;
      deleteWarning: string;
      reallyDelete: string;
      deleted: string;
    };
  };
  admin: {
    sections: {
      settings: string;
      announcements: string;
      access: string;
      members: string;
      overview: string;
      log: string;
    };
    claim: {
      title: string;
      accountFirst: string;
      done: string;
      spent: string;
    };
    settings: {
      club: string;
      look: string;
      fields: {
        name: string;
        welcome: string;
        contact: string;
        house_rules: string;
        accent: string;
        language: string;
        lobby_chat: string;
        leaderboard: string;
      };
      hints: {
        name: string;
        welcome: string;
        contact: string;
        house_rules: string;
        accent: string;
        language: string;
        lobby_chat: string;
      };
      flagWins: string;
      ownAccent: string;
      save: string;
      saved: string;
      check: (label: string) => string;
    };
    threshold: {
      means: string;
      games: string;
      opponents: string;
      save: string;
      tooManyOpponents: string;
    };
    logo: {
      title: string;
      current: string;
      choose: string;
      remove: string;
      hint: string;
    };
    announcements: {
      add: string;
      text: string;
      hint: string;
      lastDay: string;
      post: string;
      posted: string;
      showing: string;
      until: (date: string) => string;
      end: string;
    };
    access: {
      choices: {
        open: string;
        accounts: string;
        members: string;
      };
      hints: {
        open: string;
        accounts: string;
        members: string;
      };
      anyoneWatches: string;
      handOut: string;
      replace: string;
      reallyReplace: string;
      replaceMeans: string;
    };
    members: {
      search: string;
      total: (accounts: number) => string;
      roles: {
        admin: string;
        moderator: string;
        teacher: string;
        member: string;
      };
      hints: {
        admin: string;
        moderator: string;
        teacher: string;
        member: string;
      };
      classesPass: string;
      banned: string;
      joined: (date: string) => string;
      seen: (date: string) => string;
      edit: string;
      editWhom: (name: string) => string;
      lockedOut: string;
      makeCode: string;
      codeMeans: (name: string) => string;
    };
    activity: {
      title: (days: number) => string;
      measures: {
        games: string;
        bot_games: string;
        players: string;
        sign_ups: string;
      };
      peak: (most: number, day: string) => string;
      nothing: string;
    };
    health: {
      title: string;
      running: (servers: number) => string;
      nodesAway: (away: number, servers: number) => string;
      botsQuick: string;
      botsSlow: (moves: number) => string;
      backup: (date: string) => string;
      oldBackup: (date: string) => string;
      noBackup: string;
      https: string;
      noHttps: string;
      mail: string;
      noMail: string;
      facts: (version: string, megabytes: string) => string;
    };
    backup: {
      title: string;
      means: string;
      download: string;
      done: string;
    };
    advantage: {
      title: string;
      record: (wins: number, games: number) => string;
      fitted: (points: number, margin: number) => string;
      tooFew: string;
      inUse: (points: number) => string;
    };
    log: {
      title: string;
      operator: string;
      comma: string;
      actions: {
        claim: string;
        settings: (what: string) => string;
        logo: string;
        remove_logo: string;
        join_code: string;
        announce: (text: string) => string;
        end_announcement: (text: string) => string;
        grant: (roles: string, whom: string) => string;
        revoke: (roles: string, whom: string) => string;
        recovery_code: (_: string, whom: string) => string;
        backup: string;
      };
    };
  };
  analysis: {
    tabs: {
      board: string;
      notes: string;
      review: string;
      openings: string;
    };
    notes: {
      marks: {
        TR: string;
        CR: string;
        SQ: string;
        MA: string;
        LB: string;
      };
      unmarked: string;
      nextLabel: string;
      comment: string;
      commentOnStart: string;
      commentOnMove: string;
      players: string;
      event: string;
      date: string;
      apply: string;
    };
    search: {
      start: string;
      stop: string;
      positions: (positions: string) => string;
    };
    review: {
      lead: string;
      nothing: string;
      start: string;
      startsAt: (move: number) => string;
    };
  };
  archive: {
    search: {
      title: string;
      player: string;
      kind: string;
      anyKind: string;
      kinds: {
        ranked: string;
        casual: string;
        bot: string;
        tournament: string;
        correspondence: string;
      };
      since: string;
      until: string;
      rating: string;
      moves: string;
      positionMeans: string;
      toStudy: string;
      search: string;
      clear: string;
      games: string;
      download: string;
      downloadMeans: string;
      none: string;
      noneYet: string;
      older: string;
    };
    explorer: {
      move: string;
      games: string;
      results: string;
      played: (cell: string, games: number, blackWins: number, whiteWins: number) => string;
      noGames: string;
      book: string;
      bookMeans: (mover: "black" | "white") => string;
      mapMeans: string;
      toGames: string;
      notHere: {
        size: string;
        swap: string;
        setup: string;
      };
    };
  };
  classes: {
    lead: string;
    newClass: string;
    className: string;
    create: string;
    size: (pupils: number) => string;
    online: (pupils: number) => string;
    goTo: string;
    results: string;
    add: {
      title: string;
      names: string;
      hint: string;
      action: string;
      choose: string;
      orDrop: string;
      working: string;
      causes: {
        workbook: string;
        not_text: string;
        columns: string;
        long_name: string;
        empty: string;
      };
    };
    cards: {
      title: (cards: number) => string;
      nobodyNew: string;
      shownOnce: string;
      skipped: (names: string) => string;
      print: string;
      done: string;
      scanOrOpen: string;
    };
    play: {
      title: string;
      pair: string;
      pairMeans: string;
      nobodyFree: string;
      watch: string;
      tournament: string;
    };
    boards: {
      title: string;
      empty: string;
      free: (names: string) => string;
      more: (games: number) => string;
    };
    progress: {
      title: string;
      table: string;
      hint: string;
      pupil: string;
      columns: {
        work: string;
        games: string;
        wins: string;
        lessons: string;
        puzzles: string;
        bots: string;
        level: string;
      };
      csv: string;
    };
    pupil: {
      account: string;
      latestGames: string;
      allGames: string;
      realName: string;
      correct: string;
      reset: {
        action: string;
        means: string;
        confirm: string;
      };
      release: {
        action: string;
        means: string;
        confirm: string;
      };
      remove: {
        action: string;
        means: string;
        confirm: string;
      };
    };
    work: {
      title: string;
      none: string;
      summary: (lessons: number, puzzles: number) => string;
      choose: string;
      chosen: (puzzles: number) => string;
      set: string;
      remove: (puzzle: string) => string;
    };
    settings: {
      title: string;
      open: string;
      openMeans: string;
      rename: string;
      save: string;
      reset: string;
      resetMeans: string;
      reallyReset: string;
      remove: string;
      removeMeans: (name: string, pupils: number) => string;
      reallyRemove: string;
    };
    own: {
      youAre: (name: string) => string;
      oldCard: string;
      useCard: string;
      work: string;
      noWork: string;
      done: (done: number, total: number) => string;
      allDone: string;
      puzzle: (number: number) => string;
      classmates: string;
      online: (pupils: number) => string;
    };
  };
  club: {
    nav: {
      club: string;
      class: string;
      classes: string;
      admin: string;
      moderation: string;
      manage: string;
      reportsWait: (players: number) => string;
    };
    contact: string;
    houseRules: string;
    nothingYet: string;
    dismiss: string;
    membersOnly: string;
    accountsOnly: string;
    signUp: string;
    signInFirst: string;
    classAwaits: string;
    teacherManages: string;
    teacherOrganises: string;
    noClassEvent: string;
    classEvent: string;
    join: {
      title: (club: string) => string;
      action: string;
      code: string;
      ask: (contact: string) => string;
      accountFirst: string;
      wrongCode: string;
      joined: string;
      noCodeNeeded: string;
    };
    teaching: {
      handicap: string;
      stones: (stones: number) => string;
      orStudy: string;
      startsHere: string;
      inviteFromHere: string;
    };
  };
  correspondence: {
    confirm: {
      ask: (cell: string) => string;
      notSent: string;
      yes: string;
    };
    trial: {
      start: string;
      stop: string;
      title: string;
      undo: string;
      reset: string;
      save: string;
      saved: string;
      play: (cell: string) => string;
      playFirst: string;
      steps: {
        explore: string;
        earlier: string;
        playable: string;
        theirs: string;
        answer: string;
        savable: string;
        saved: string;
        tooLong: string;
      };
      wentOn: (cells: string) => string;
    };
    lines: {
      title: string;
      button: (lines: number) => string;
      means: string;
      none: string;
      step: (theirs: string, answer: string) => string;
      add: string;
      remove: (line: string) => string;
      removeAll: string;
      saved: (replaced: number) => string;
      full: (most: number) => string;
      fired: (theirs: string, answer: string) => string;
    };
  };
  errors: {
    malformed_json: string;
    unknown_type: string;
    invalid_message: string;
    message_too_large: string;
    rate_limited: (fields: { wait: string | null }) => string;
    too_many_connections: string;
    site_full: string;
    not_signed_in: string;
    unavailable: string;
    unknown_game: string;
    not_a_player: string;
    not_your_turn: string;
    stale_move: string;
    invalid_cell: string;
    cell_off_board: string;
    cell_occupied: string;
    game_finished: string;
    game_not_finished: string;
    too_late_to_abort: string;
    nothing_to_claim: string;
    claim_too_early: string;
    not_a_bot_game: string;
    nothing_to_undo: string;
    rematch_started: string;
    invalid_clock: string;
    invalid_level: string;
    account_required: string;
    already_playing: string;
    opponent_busy: string;
    opponent_gone: string;
    queue_paused: (fields: { wait: string | null }) => string;
    unknown_player: string;
    text_too_long: (fields: { most: number | null }) => string;
    presets_only: string;
    chat_too_fast: string;
    chat_full: string;
    muted: (fields: { wait: string | null }) => string;
    banned: (fields: { reason: string | null }) => string;
    unknown_invite: string;
    no_courtesies: string;
    takeback_asked: string;
    no_takeback_asked: string;
    enough_time: string;
    invite_declined: string;
    already_challenged: string;
    blocked: string;
    bot_account: string;
    invite_used: string;
    invite_cancelled: string;
    invite_expired: string;
    own_invite: string;
    not_your_invite: string;
    in_live_game: string;
    position_in_play: string;
    engine_busy: string;
    engine_failed: string;
    no_rematch: string;
    unknown_tournament: string;
    invalid_position: string;
    members_only: string;
    pupil_account: string;
    outside_class: string;
    lobby_chat_off: string;
    too_many_invites: string;
    too_many_games: string;
    too_many_watched: string;
    request_too_slow: string;
    foreign_origin: string;
    not_found: string;
    method_not_allowed: string;
    not_a_websocket: string;
    invalid_body: string;
    invalid_query: string;
    invalid_name: string;
    name_taken: string;
    name_look_alike: string;
    name_reserved: string;
    password_too_short: string;
    password_too_long: string;
    password_too_common: string;
    wrong_password: string;
    wrong_code: string;
    invalid_email: string;
    mail_not_set_up: string;
    mail_failed: string;
    too_many_reports: string;
    not_a_moderator: string;
    moderator_exempt: string;
    too_many_contacts: string;
    cannot_become_bot: string;
    too_many_tokens: string;
    unknown_push_service: string;
    invalid_tournament: string;
    too_many_tournaments: string;
    not_the_organiser: string;
    tournament_full: string;
    entries_closed: string;
    removed_from_tournament: string;
    too_few_players: string;
    wrong_tournament_state: string;
    unknown_puzzle: string;
    record_too_large: (fields: { message: string }) => string;
    not_a_hex_record: (fields: { message: string }) => string;
    unreadable_record: (fields: { message: string }) => string;
    illegal_record: (fields: { message: string }) => string;
    not_an_admin: string;
    last_admin: string;
    invalid_setting: string;
    unreadable_picture: string;
    too_many_announcements: string;
    not_a_teacher: string;
    unknown_class: string;
    too_many_classes: string;
    class_full: string;
    unreadable_list: string;
    has_classes: string;
    invalid_lines: string;
    too_few_holidays: (fields: { left: number }) => string;
    unknown_study: string;
    not_your_study: string;
    study_changed: string;
    too_many_studies: string;
  };
  inbox: {
    empty: string;
    someone: string;
    won: {
      connection: (name: string) => string;
      resignation: (name: string) => string;
      timeout: (name: string) => string;
      abandonment: (name: string) => string;
    };
    lost: {
      connection: (name: string) => string;
      resignation: (name: string) => string;
      timeout: (name: string) => string;
      abandonment: (name: string) => string;
    };
    aborted: (name: string) => string;
    ratingRose: (ending: string, points: number) => string;
    ratingFell: (ending: string, points: number) => string;
    takeback: (name: string) => string;
    chat: (name: string) => string;
    rematch: (name: string) => string;
    declined: (name: string) => string;
    tournament: {
      missed: (name: string) => string;
      removed: (name: string) => string;
      corrected: (name: string) => string;
      changed: (name: string) => string;
      cancelled: (name: string) => string;
      finished: (name: string, place: number | null) => string;
    };
    workSet: string;
    fromModerators: string;
    acknowledge: string;
    rulings: {
      mute: (until: string) => string;
      unmute: string;
      rename: (name: string) => string;
      ban: string;
      unban: string;
      refund: (points: number) => string;
      appoint: string;
      demote: string;
      other: string;
    };
    because: (ruling: string, reason: string) => string;
  };
  lessons: {
    edges: string;
    neighbours: string;
    gap: string;
    bridge: string;
    block: string;
    template: string;
    ladder: string;
    draw: string;
    "save-bridge": string;
    "fourth-row": string;
    escape: string;
    "double-threat": string;
    "far-block": string;
  };
  lobby: {
    invite: {
      notFound: string;
      cancelled: string;
      leadsNowhere: string;
      expired: string;
      nobodyCame: string;
      title: string;
      waiting: string;
      lasts: (span: string) => string;
      cancel: string;
      invited: string;
      invitesYou: string;
      accept: string;
      newToHex: string;
      youPlay: (color: "black" | "white") => string;
      ranked: (slow: boolean) => string;
      colorsGiven: string;
      needsAccount: string;
      coinToss: string;
      link: string;
      share: string;
      shareTitle: string;
      copyByHand: string;
      loopback: (port: string) => string;
      qr: string;
    };
    friends: {
      search: string;
      notFound: string;
      following: (online: number) => string;
      nobody: string;
      signUp: string;
      bots: string;
      blocked: string;
      blockMeans: string;
      online: string;
      offline: string;
      playing: string;
      follow: string;
      unfollow: string;
      block: string;
      unblock: string;
      challenge: string;
      challengeWhom: (name: string) => string;
      send: string;
      challengeSent: (name: string) => string;
      awaitingAnswer: string;
      expiresIn: (span: string) => string;
      declined: string;
    };
    watch: {
      title: string;
      empty: string;
      start: string;
      finished: string;
    };
    report: {
      reason: string;
      reasons: {
        abuse: string;
        cheating: string;
        name: string;
        other: string;
      };
      comment: string;
      send: string;
      alsoBlock: string;
      sent: string;
    };
    correspondence: {
      title: string;
      lead: string;
      find: string;
      seekWaits: string;
      ownRating: string;
      reminders: string;
      push: string;
      mail: string;
      noPush: string;
      noMail: string;
    };
    holiday: {
      title: string;
      means: string;
      left: (days: number) => string;
      length: string;
      start: string;
      until: (date: string) => string;
      end: string;
      givenBack: string;
      signUp: string;
    };
    today: {
      title: string;
      lesson: string;
      puzzle: string;
      puzzleSolved: string;
      streak: (days: number) => string;
      own: string;
      due: (puzzles: number) => string;
    };
    here: {
      title: string;
      nobody: string;
      free: string;
      showAll: (players: number) => string;
      chat: string;
      noChat: string;
    };
  };
  main: {
    colors: {
      black: string;
      white: string;
    };
    edges: {
      black: string;
      white: string;
    };
    edgesByColor: {
      black: string;
      white: string;
    };
    shell: {
      site: string;
      skip: string;
      menu: string;
      close: string;
      nav: {
        play: string;
        correspondence: string;
        local: string;
        community: string;
        tournaments: string;
        learn: string;
        puzzles: string;
        study: string;
        studies: string;
        games: string;
        watch: string;
        friends: string;
        leaderboard: string;
        rules: string;
        about: string;
      };
      connection: {
        connecting: string;
        open: string;
        reconnecting: string;
        cookies_blocked: string;
      };
      seeking: string;
      stopSeeking: string;
      yourGame: string;
      resume: string;
      inbox: string;
      unread: string;
      loading: string;
      unreachable: string;
      notSent: string;
      seekLost: string;
      signInToResume: string;
      databaseAway: string;
      trouble: string;
      stillTrying: string;
      tryAgain: string;
      notFound: string;
      nothingHere: string;
      playAGame: string;
      copy: string;
      copied: string;
      cancel: string;
    };
    settings: {
      title: string;
      sound: string;
    };
    board: {
      withStones: (stones: number) => string;
      diagram: (size: number, black: string, white: string) => string;
      keys: string;
      empty: string;
      last: string;
      premove: string;
      winning: string;
      marked: string;
      noSuchCell: (name: string) => string;
      taken: (cell: string) => string;
      tapAgain: (cell: string) => string;
      played: (color: "black" | "white" | null, cell: string) => string;
    };
    game: {
      against: (black: string, white: string) => string;
      notFound: string;
      ranked: string;
      casual: string;
      tournament: string;
      bot: string;
      matchMe: string;
      live: string;
      noClock: string;
      moveCount: (moves: number) => string;
      watching: (people: number) => string;
      you: string;
      away: string;
      deletedPlayer: string;
      copyLink: string;
      linkCopied: string;
      linkCopiedLocal: string;
      linkIs: (url: string) => string;
      lowTime: (seconds: number) => string;
      takenBack: (stones: number) => string;
      private: string;
      wins: (wins: number) => string;
      takebackOff: string;
      timeGiven: (span: string) => string;
      rematchOff: string;
      botKept: string;
      botWaits: string;
    };
    clock: {
      brief: (minutes: number, added: number) => string;
      full: (minutes: number, added: number) => string;
      added: (seconds: number) => string;
      perMove: (time: string) => string;
    };
    status: {
      yourTurn: string;
      toMove: (color: "black" | "white") => string;
      thinking: (name: string) => string;
      sending: string;
      join: (edges: string) => string;
      hint: (cell: string) => string;
      premove: (cell: string) => string;
      browsing: string;
      spectating: string;
      willBeSent: string;
      noTimeLost: string;
      signInToPlay: string;
      paused: string;
      databaseAway: string;
      clockWaits: (color: "black" | "white") => string;
      otherGame: (own: boolean, timed: boolean) => string;
      firstMove: (seconds: number, stake: string | null) => string;
      forfeitIn: (span: string) => string;
      stake: (win: string, loss: string, shortWinsPay: boolean) => string;
      capped: (win: boolean) => string;
      left: string;
      claimIn: (seconds: number) => string;
      notArrived: string;
      awayUntimed: string;
      takeback: string;
      wantsTakeback: string;
      takebackAsked: string;
      wantsRematch: string;
      rematchOffered: string;
      offerWaits: string;
      offeredToNobody: string;
    };
    result: {
      won: (winner: "black" | "white" | null) => string;
      lost: string;
      aborted: string;
      notPlayed: string;
      seeTournament: string;
      tooShort: string;
      connection: (winner: "black" | "white" | null, color: "black" | "white") => string;
      resignation: (loser: "black" | "white" | null) => string;
      timeout: (loser: "black" | "white" | null) => string;
      abandonment: (loser: "black" | "white" | null) => string;
    };
    actions: {
      bridges: string;
      undo: string;
      hint: string;
      takeback: string;
      giveTime: string;
      gift: (day: boolean) => string;
      next: string;
      abort: string;
      resign: string;
      reallyResign: string;
      playOn: string;
      claim: string;
      rematch: string;
      casualRematch: string;
      withdraw: string;
      accept: string;
      decline: string;
      seeRematch: string;
      tryLevel: (level: number) => string;
      newGame: string;
      review: string;
      export: string;
    };
    moves: {
      title: string;
      none: string;
      first: string;
      previous: string;
      next: string;
      last: string;
      play: string;
      pause: string;
    };
    chat: {
      title: string;
      spectators: string;
      spectator: string;
      unread: string;
      write: string;
      mute: string;
      unmute: string;
      muted: string;
      presets: [string, string, string, string, string, string];
    };
    report: {
      title: (name: string) => string;
    };
    friends: {
      challenged: string;
      rankedChallenge: string;
      challengesYou: string;
    };
    correspondence: {
      daysAMove: (days: number) => string;
      span: (days: number, hours: number, minutes: number) => string;
      nextGame: string;
      turns: (games: number) => string;
      turnAgainst: (name: string) => string;
      firstMove: (span: string, stake: string | null) => string;
      rating: string;
      stake: (stake: string) => string;
      holiday: (color: "black" | "white" | null) => string;
      pushRefused: string;
      pushFailed: string;
    };
    local: {
      title: string;
      note: string;
      startOver: string;
    };
    home: {
      title: string;
      headline: string;
      welcome: string;
      lead: string;
      counts: (online: number, matching: number) => string;
      eventOpen: string;
      eventRunning: string;
      featured: string;
      quickMatch: string;
      waiting: (people: number) => string;
      clocksExplained: string;
      kind: string;
      rankedMeans: (slow: boolean) => string;
      botMeanwhile: string;
      playBot: string;
      play: string;
      level: string;
      botLevel: string;
      matchMeMeans: string;
      eitherColor: string;
      playFriend: string;
      friendNote: string;
      fromPosition: string;
      getLink: string;
      youPlay: string;
      random: string;
      clock: string;
      none: string;
      custom: string;
      minutes: string;
      increment: string;
      privateMeans: string;
      yourGames: string;
      openInvite: string;
    };
    entry: {
      signUp: string;
      signIn: string;
      signedOut: string;
    };
    levels: {
      1: {
        name: string;
        description: string;
      };
      2: {
        name: string;
        description: string;
      };
      3: {
        name: string;
        description: string;
      };
      4: {
        name: string;
        description: string;
      };
      5: {
        name: string;
        description: string;
      };
      6: {
        name: string;
        description: string;
      };
      7: {
        name: string;
        description: string;
      };
      8: {
        name: string;
        description: string;
      };
    };
    exampleGame: {
      aims: string;
      won: string;
    };
  };
  moderation: {
    fairPlay: {
      title: string;
      player: string;
      peers: string;
      games: string;
      choices: string;
      matches: string;
      time: string;
      spread: string;
      seconds: (seconds: string) => string;
      pending: (games: number) => string;
      readings: {
        few: string;
        within: string;
        above: string;
      };
      caution: string;
    };
    title: string;
    empty: string;
    game: string;
    anyAccount: string;
    find: string;
    open: string;
    openWhom: (name: string) => string;
    sanctioned: string;
    nobodySanctioned: string;
    history: string;
    state: {
      banned: string;
      muted: (until: string) => string;
      moderator: string;
      free: string;
    };
    ruling: string;
    actions: {
      dismiss: string;
      unmute: string;
      unban: string;
      mute: string;
      rename: string;
      refund: string;
      ban: string;
    };
    hours: string;
    newName: string;
    refundable: (points: number) => string;
    reason: string;
    refundReason: string;
    note: string;
    banWhom: (name: string) => string;
    banMeans: string;
    reallyBan: string;
    notBanned: string;
    log: string;
    emptyLog: string;
    operator: string;
    formerGuest: string;
    told: string;
    noted: string;
    entries: {
      dismiss: (by: string, name: string) => string;
      mute: (by: string, name: string, span: string) => string;
      unmute: (by: string, name: string) => string;
      rename: (by: string, name: string, former: string) => string;
      ban: (by: string, name: string) => string;
      unban: (by: string, name: string) => string;
      refund: (by: string, name: string, points: number) => string;
      appoint: (by: string, name: string) => string;
      demote: (by: string, name: string) => string;
      left: (reports: number) => string;
      other: (by: string, name: string, action: string) => string;
    };
  };
  players: {
    programs: {
      tokens: string;
      tokensMean: string;
      label: string;
      create: string;
      shownOnce: string;
      revoke: string;
      bot: string;
      botMeans: string;
      becomeBot: string;
    };
    leaderboard: {
      who: (games: number, opponents: number) => string;
      live: string;
      byCorrespondence: string;
      empty: string;
      play: string;
      place: string;
      player: string;
      provisional: string;
      progress: (games: number, opponents: number) => string;
    };
    learning: {
      title: string;
      beatenAs: {
        black: string;
        white: string;
      };
      none: string;
      lessons: string;
      puzzles: string;
      rating: string;
    };
    profile: {
      notFound: string;
      banned: string;
      keepGames: string;
      settings: string;
      guestSince: (date: string) => string;
      since: (date: string) => string;
      place: (place: number) => string;
      rating: string;
      provisional: string;
      rankedGames: (games: number) => string;
      byCorrespondence: (games: number) => string;
      noChart: string;
      chart: (from: number, to: number) => string;
      asBlack: string;
      asWhite: string;
      colorsMean: string;
      againstBots: string;
      againstYou: string;
      rivals: string;
      score: (wins: number, losses: number) => string;
      games: string;
      filters: {
        kind: string;
        result: string;
        color: string;
      };
      any: string;
      bots: string;
      won: string;
      lost: string;
      aborted: string;
      against: string;
      noGames: string;
      older: string;
      downloadAll: string;
    };
  };
  prose: {
    rules: {
      title: string;
      lead: string;
      sections: [{
          title: string;
          text: string;
        }, {
          title: string;
          text: string;
        }, {
          title: string;
          text: string;
        }];
      rulingsTitle: string;
      rulings: [string, string, string, string, string, string, string, string, string, string];
    };
    guide: {
      title: string;
      edges: {
        title: string;
        text: string;
        black: string;
        white: string;
      };
      touching: {
        title: string;
        text: string;
        six: string;
        apart: string;
      };
      gap: {
        title: string;
        text: string;
        open: string;
        taken: string;
        lost: string;
      };
      play: {
        title: string;
        text: string;
        button: string;
      };
    };
    about: {
      title: string;
      lead: string;
      sections: [{
          title: string;
          text: string;
        }, {
          title: string;
          text: string;
        }, {
          title: string;
          text: string;
        }, {
          title: string;
          text: string;
        }, {
          title: string;
          text: string;
        }];
    };
    learn: {
      title: string;
      lessons: string;
      step: (step: number, steps: number) => string;
      done: string;
      youAre: (color: "black" | "white") => string;
      hint: (cell: string) => string;
      keepGoing: string;
      found: (found: number) => string;
      notNeighbour: (cell: string) => string;
      solved: string;
      slipped: (cell: string) => string;
      refuted: (color: "black" | "white") => string;
      beaten: (color: "black" | "white") => string;
      noDraw: (color: "black" | "white") => string;
      takeBack: string;
      again: string;
      next: string;
      parts: [string, string];
      tryAnother: string;
      practise: string;
      allPuzzles: string;
      finish: {
        title: string;
        text: string;
        button: string;
      };
      exercises: {
        edges: {
          text: string;
          moral: string;
        };
        neighbours: {
          text: string;
          moral: string;
        };
        gap: {
          text: string;
          moral: string;
        };
        bridge: {
          text: string;
          moral: string;
        };
        block: {
          text: string;
          moral: string;
        };
        template: {
          text: string;
          moral: string;
        };
        ladder: {
          text: string;
          moral: string;
        };
        draw: {
          text: string;
          moral: string;
        };
        "save-bridge": {
          text: string;
          moral: string;
        };
        "fourth-row": {
          text: string;
          moral: string;
        };
        escape: {
          text: string;
          moral: string;
        };
        "double-threat": {
          text: string;
          moral: string;
        };
        "far-block": {
          text: string;
          moral: string;
        };
      };
    };
  };
  reasons: {
    reasons: {
      bridge: (fields: { mover: string | null, key: string, attacker: string }) => string;
      dead: (fields: { key: string }) => string;
      ladder: (fields: { mover: string | null, other: string | null, key: string }) => string;
      threat: (fields: { other: string | null, cells: string }) => string;
      win: (fields: { mover: string | null, key: string }) => string;
      edge: (fields: { mover: string | null, key: string, stones: string }) => string;
      link: (fields: { mover: string | null, key: string, stones: string }) => string;
      loss: (fields: { other: string | null, played: string, key: string }) => string;
      their_edge: (fields: { other: string | null, played: string, key: string, stones: string }) => string;
      their_link: (fields: { other: string | null, played: string, key: string, stones: string }) => string;
    };
    judgement: (better: string) => string;
    ask: string;
    youPlayed: (cell: string) => string;
    missed: (cell: string) => string;
    showMe: string;
    found: (cell: string) => string;
    cost: (mover: string | null, cell: string, from: number, to: number) => string;
    chances: (who: string | null, percent: number) => string;
    best: (who: string | null, cell: string) => string;
    legend: {
      played: (cell: string) => string;
      better: (cell: string) => string;
      reply: (cell: string) => string;
      needed: string;
    };
    neverAhead: (who: string | null) => string;
    slipped: (who: string | null) => string;
    notBehind: (who: string | null) => string;
    chartKey: string;
    nextMistake: string;
    puzzles: string;
    puzzlesMean: string;
    puzzle: (move: number) => string;
  };
  records: {
    refusal: (place: string | null, cause: string) => string;
    place: {
      line: (line: number) => string;
      move: (move: number, inVariation: boolean) => string;
      setup: (inVariation: boolean) => string;
      onLine: (place: string, line: number) => string;
    };
    causes: {
      too_many_bytes: (fields: { most: number }) => string;
      too_many_moves: (fields: { most: number }) => string;
      too_many_setup_stones: (fields: { most: number }) => string;
      too_many_properties: (fields: { most: number }) => string;
      too_deep: (fields: { most: number }) => string;
      game_of_go: string;
      other_game: (fields: { property: string, text: string }) => string;
      not_text: string;
      no_moves: string;
      title_too_long: (fields: { most: number }) => string;
      game_page: (fields: { site: string }) => string;
      no_such_game: (fields: { game: number, games: number }) => string;
      bad_size: (fields: { text: string }) => string;
      not_square: (fields: { text: string }) => string;
      not_a_cell: (fields: { text: string }) => string;
      link_without_size: (fields: { text: string }) => string;
      moves_after_link: (fields: { text: string }) => string;
      not_a_move: (fields: { text: string }) => string;
      cell_in_title: (fields: { cell: string }) => string;
      color_without_move: string;
      misnumbered: (fields: { number: number }) => string;
      wrong_color: (fields: { color: "black" | "white" }) => string;
      no_sgf_start: string;
      not_sgf: (fields: { text: string }) => string;
      outside_game: (fields: { text: string }) => string;
      after_variation: (fields: { text: string }) => string;
      unclosed_game: string;
      missing_value: (fields: { text: string }) => string;
      unclosed_value: (fields: { property: string }) => string;
      missing_bracket: (fields: { property: string }) => string;
      mistyped_move: (fields: { property: string, text: string }) => string;
      two_moves_in_node: (fields: { text: string }) => string;
      bad_turn: (fields: { text: string }) => string;
      out_of_turn: (fields: { text: string }) => string;
      both_colors_after_swap: string;
      wrong_color_after_swap: string;
      unclear_swap: string;
      not_a_tree: string;
      bad_property: (fields: { text: string }) => string;
      off_board: (fields: { cell: string, size: number }) => string;
      occupied: (fields: { cell: string }) => string;
      after_resignation: (fields: { text: string }) => string;
      swap_without_first_stone: string;
      late_swap: string;
    };
    notes: {
      title: (fields: { text: string }) => string;
      size_assumed: string;
      size_fitted: (fields: { size: number }) => string;
      sides_swapped: string;
      swap_pieces_assumed: string;
      swap_sides_assumed: string;
      played_after_win: (fields: { winner: "black" | "white", move_number: number, in_variation: boolean }) => string;
      number_after_link: (fields: { text: string }) => string;
      move_in_comment: (fields: { line: number }) => string;
      properties_dropped: string;
    };
  };
  saved: {
    save: string;
    saved: string;
    notSaved: string;
    discard: string;
    copy: string;
    saveStudy: string;
    saveCopy: string;
    copyOf: (title: string) => string;
    untitled: string;
    title: string;
    readers: string;
    visibility: {
      private: string;
      unlisted: string;
      public: string;
    };
    means: {
      private: string;
      unlisted: string;
      public: string;
    };
    pupilMeans: string;
    guest: string;
    about: string;
    share: string;
    link: string;
    apply: string;
    remove: string;
    reallyRemove: string;
    removeMeans: (title: string) => string;
    leftUnsaved: (title: string) => string;
    notFound: string;
    notFoundMeans: string;
    conflict: {
      title: string;
      choose: string;
      lead: (when: string) => string;
      copy: string;
      copyMeans: string;
      replace: string;
      replaceMeans: string;
      load: string;
      loadMeans: string;
    };
    list: {
      title: string;
      toBoard: string;
      mine: string;
      public: string;
      noneMine: string;
      nonePublic: string;
      remove: (title: string) => string;
    };
  };
  settings: {
    settings: {
      auto: string;
      language: string;
      theme: string;
      themes: {
        light: string;
        dark: string;
      };
      board: string;
      boards: {
        wood: string;
        contrast: string;
      };
      orientation: string;
      orientations: {
        flat: string;
        diamond: string;
      };
      coordinates: string;
      rings: string;
      machineTranslated: (language: string) => string;
      unreviewed: string;
      dots: string;
      confirm: string;
      confirms: {
        touch: string;
        always: string;
        never: string;
      };
      confirmCorrespondence: string;
      premoves: string;
    };
  };
  study: {
    review: {
      title: string;
      chart: string;
      moment: string;
      working: (percent: number) => string;
      queued: (place: number) => string;
      move: (move: number) => string;
      turningPoint: string;
      lost: string;
      costliest: string;
      noMistakes: string;
      noMoves: string;
      tryAgain: (color: "black" | "white") => string;
      playOn: (color: "black" | "white") => string;
      toGame: string;
      notOver: string;
      comeBack: string;
    };
    study: {
      title: string;
      shown: {
        engine: string;
        connections: string;
        numbers: string;
      };
      thinking: string;
      chance: (color: "black" | "white", percent: number) => string;
      proven: (color: "black" | "white") => string;
      noLinks: string;
      linksHold: (links: number) => string;
      decided: (color: "black" | "white") => string;
      decidedBy: (color: "black" | "white", cell: string) => string;
      kinds: {
        bridge: string;
        edge_template: string;
        connection: string;
      };
      edgeNames: {
        top: string;
        bottom: string;
        left: string;
        right: string;
      };
      link: (color: "black" | "white", kind: string, from: string, to: string, cells: string) => string;
      empty: string;
      variation: string;
      setup: string;
      actions: {
        "swap-pieces": string;
        "swap-sides": string;
        pass: string;
        resign: string;
        forfeit: string;
      };
      promote: string;
      remove: string;
      undo: string;
      board: string;
      pressing: string;
      tools: {
        play: string;
        black: string;
        white: string;
        erase: string;
      };
      changeTurn: string;
      size: string;
      clear: string;
      badLink: (part: string) => string;
    };
    records: {
      import: string;
      export: string;
      paste: string;
      formats: string;
      open: string;
      chooseFile: string;
      drop: string;
      tooLarge: string;
      imported: (stones: number) => string;
      about: string;
      void: string;
      whichGame: (games: number) => string;
      downloadSgf: string;
      downloadPng: string;
      studyLink: string;
      hexworld: string;
      moveList: string;
      sgfOnly: string;
    };
    puzzles: {
      title: string;
      lead: string;
      yourRating: (rating: number) => string;
      noRating: string;
      difficulty: (rating: number) => string;
      today: string;
      streak: (days: number) => string;
      noStreak: string;
      easyDaily: string;
      own: string;
      fromYourGame: string;
      missedWin: (move: number) => string;
      comingBack: (puzzles: number) => string;
      toReview: string;
      byTheme: string;
      themes: {
        bridge: string;
        edge: string;
        ladder: string;
        double_threat: string;
        block: string;
      };
      fullSize: (puzzles: number) => string;
      small: string;
      noMoreSmall: string;
      area: string;
      ratedAtFirst: string;
      showCell: string;
      grades: [string, string, string, string, string];
      states: {
        new: string;
        tried: string;
        solved: string;
        perfect: string;
      };
      progress: (solved: number, all: number) => string;
      daily: string;
      solveIt: string;
      start: string;
      goOn: string;
      all: string;
      notFound: string;
      toWin: (color: "black" | "white") => string;
      keepGoing: string;
      hint: (cell: string) => string;
      wrong: (cell: string) => string;
      refuted: (color: "black" | "white", cell: string) => string;
      retry: string;
      solved: string;
      why: string;
      next: string;
      skip: string;
      study: string;
    };
  };
  tournament: {
    formats: {
      swiss: string;
      round_robin: string;
      knockout: string;
      arena: string;
    };
    formatHints: {
      swiss: string;
      round_robin: string;
      knockout: string;
      arena: string;
    };
    players: (players: number) => string;
    points: (points: number) => string;
    place: (place: number) => string;
    placeOf: (place: number, entrants: number) => string;
    round: (round: number) => string;
    roundOf: (round: number, rounds: number) => string;
    lastRounds: [string, string, string];
    allAtOnce: string;
    allRounds: string;
    opening: (cell: string) => string;
    bye: string;
    status: string;
    notFound: string;
    seeAll: string;
    back: string;
    successor: string;
    podium: string;
    andMore: (players: number) => string;
    profile: string;
    trophies: string;
    streakMeans: string;
    latestGames: string;
    marks: string;
    noChat: string;
    list: {
      organise: string;
      empty: string;
      running: string;
      next: string;
      finished: string;
      weekly: string;
      byLink: string;
    };
    form: {
      title: string;
      needsAccount: string;
      fields: {
        name: string;
        format: string;
        clock: string;
        ranked: string;
        starts_at_ms: string;
        rounds: string;
        minutes: string;
        double: string;
        drawn_opening: string;
        pause_seconds: string;
        grace_seconds: string;
        public: string;
        guests: string;
        weekly: string;
      };
      hints: {
        ranked: string;
        double: string;
        drawn_opening: string;
        grace_seconds: string;
        public: string;
        guests: string;
        weekly: string;
      };
      example: string;
      liveClock: string;
      byDays: string;
      byHand: string;
      atATime: string;
      dateAndTime: string;
      more: string;
      automatic: string;
      pauseInArena: string;
      notRanked: string;
      needsLiveClock: string;
      needsTime: string;
      create: string;
      badStart: string;
      outOfRange: (field: string, least: number, most: number) => string;
      check: (field: string) => string;
    };
    phases: {
      by_hand: [string, string];
      scheduled: [string, (fields: { start: string }) => string];
      start_held: [string, string];
      too_few: [string, string];
      starting: [string, string];
      playing: [(fields: { round: string }) => string, string];
      playing_held: [(fields: { round: string }) => string, string];
      pause: [(fields: { next: string }) => string, string];
      pause_held: [(fields: { next: string }) => string, string];
      arena: [string, string];
      arena_held: [string, string];
      last_games: [string, string];
      finished: [string, (fields: { start: string }) => string];
      ended_early: [string, string];
      cancelled: [string, string];
    };
    situations: {
      entered: string;
      removed: string;
      absent: string;
      withdrawn: string;
      paused: string;
      play: (fields: { opponent: string, color: string }) => string;
      wooden_board: (fields: { opponent: string, color: string }) => string;
      game_waits: (fields: { opponent: string, color: string }) => string;
      next_leg: (fields: { opponent: string, color: string }) => string;
      late: string;
      too_late: string;
      seeking: string;
      knocked_out: string;
      bye: (fields: { knockout: boolean }) => string;
      free_round: string;
      won: (fields: { opponent: string }) => string;
      lost: (fields: { opponent: string }) => string;
      won_by_forfeit: (fields: { opponent: string }) => string;
      lost_by_forfeit: (fields: { opponent: string }) => string;
      nobody_scored: (fields: { opponent: string }) => string;
      placed: (fields: { place: number, entrants: number }) => string;
    };
    alerts: {
      absent: string;
      removed: string;
      wooden_board: string;
    };
    entry: {
      join: string;
      signUp: string;
      signIn: string;
      guestName: (name: string) => string;
      play: string;
      playAll: string;
      withdraw: string;
      pause: string;
      comeBack: string;
      reallyWithdraw: string;
      withdrawUnpaired: string;
      withdrawForfeits: string;
      late: {
        swiss: string;
        arena: string;
        round_robin: string;
        knockout: string;
      };
    };
    tabs: {
      title: string;
      players: string;
      standings: string;
      pairings: string;
      crossTable: string;
      bracket: string;
    };
    pager: {
      page: (page: number, pages: number) => string;
      pages: {
        previous: string;
        next: string;
      };
      rounds: {
        previous: string;
        next: string;
      };
    };
    standings: {
      nobody: string;
      seed: string;
      points: string;
      buchholz: string;
      sonnebornBerger: string;
      tieBreaks: string;
    };
    tags: {
      absent: string;
      withdrawn: string;
      paused: string;
      removed: string;
      streak: string;
    };
    statusMeans: {
      absent: string;
      paused: string;
      removed: string;
    };
    remarks: {
      bye: {
        swiss: string;
        round_robin: string;
        knockout: string;
        arena: string;
      };
      forfeit: string;
      neitherCame: string;
      woodenBoard: string;
      entered: string;
      decider: string;
      notPlayed: string;
      nextLeg: string;
      waits: string;
    };
    organiser: {
      title: string;
      beforeStart: string;
      whileRunning: string;
      toEnter: string;
      edit: string;
      save: string;
      start: string;
      startWith: (players: number) => string;
      staysOpen: string;
      closes: string;
      notEntered: string;
      nextRound: string;
      hold: string;
      holdStart: string;
      holdArena: string;
      release: string;
      addBot: string;
      add: string;
      botMeans: string;
      cancel: string;
      reallyCancel: string;
      cancelMeans: string;
      endsSeries: string;
      remove: string;
      reallyRemove: string;
      removeMeans: string;
      readmit: string;
      readmitMeans: string;
    };
    result: {
      title: string;
      of: (black: string, white: string) => string;
      wins: (name: string) => string;
      nobody: string;
      woodenBoard: string;
      woodenBoardMeans: string;
      callsOff: string;
      rankedGoesOn: string;
      shown: string;
      choose: string;
      save: string;
    };
    corrections: {
      title: string;
      all: string;
      winFor: (name: string) => string;
      noScore: string;
      entered: (result: string) => string;
      changed: (was: string, result: string) => string;
      moved: (was: string | null) => string;
    };
    share: {
      invite: string;
      projector: string;
      scanToJoin: string;
      scanToFollow: string;
    };
    about: {
      title: string;
      organiser: string;
      scoring: {
        swiss: string;
        round_robin: string;
        knockout: string;
        arena: string;
      };
      lasts: (time: string) => string;
      pause: (time: string, arena: boolean) => string;
      decider: string;
      accountsOnly: string;
      byLink: string;
      whatIf: string;
      cases: [[string, (fields: { grace: string }) => string], [string, string], [string, string], [string, string], [string, string], [string, string]];
      liveCases: [[string, string], [string, (fields: { grace: string }) => string], [string, (fields: { grace: string }) => string], [string, string]];
      files: {
        ics: string;
        csv: string;
        trf: string;
        sgf: string;
      };
    };
  };
  wheels: {
    means: string;
    underAttack: string;
    attacked: (answers: string) => string;
    offer: string;
    offerMeans: (answers: number) => string;
    fade: string;
  };
}
