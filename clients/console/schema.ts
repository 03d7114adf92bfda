// Written by `npm run generate`. Do not edit.
export interface paths {
    "/admin/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find players by name, or by identity
         * @description Needs the role `viewer`.
         */
        get: operations["findPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a player's account
         * @description Needs the role `viewer`.
         */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        /**
         * Erase a player for good
         * @description Needs the role `admin`.
         */
        delete: operations["deletePlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}/ratings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's rating after each rated game
         * @description Needs the role `viewer`.
         */
        get: operations["listRatings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}/friends": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's friends and friend requests
         * @description Needs the role `viewer`.
         */
        get: operations["listFriends"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}/link-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a code that lets its holder become this player
         * @description Needs the role `admin`.
         */
        post: operations["createLinkCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's data
         * @description Needs the role `admin`.
         */
        get: operations["listData"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}/data/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get one item of a player's data
         * @description Needs the role `admin`.
         */
        get: operations["getData"];
        /**
         * Write one item of a player's data
         * @description Needs the role `admin`.
         */
        put: operations["putData"];
        post?: never;
        /**
         * Delete one item of a player's data
         * @description Needs the role `admin`.
         */
        delete: operations["deleteData"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}/suspension": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Stop a player from playing, resign their duels, and take them off the leaderboards
         * @description Needs the role `moderator`.
         */
        put: operations["suspendPlayer"];
        post?: never;
        /**
         * End a suspension
         * @description Needs the role `moderator`.
         */
        delete: operations["liftSuspension"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}/leaderboard-ban": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Take a player off the leaderboards. They can still play
         * @description Needs the role `moderator`.
         */
        put: operations["banFromLeaderboards"];
        post?: never;
        /**
         * Let a player back on the leaderboards
         * @description Needs the role `moderator`.
         */
        delete: operations["liftLeaderboardBan"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}/name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Give a player another name, and keep them from the old one
         * @description Needs the role `moderator`.
         */
        put: operations["renamePlayer"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Sign a player out on every device
         * @description Needs the role `moderator`.
         */
        delete: operations["endSessions"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}/scores": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a player's entry from one ten-shot board, for good
         * @description Needs the role `moderator`.
         */
        delete: operations["removeScore"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the open reports, or all those about one player
         * @description Needs the role `viewer`.
         */
        get: operations["listReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/reports/{id}/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close a report
         * @description Needs the role `moderator`.
         */
        post: operations["resolveReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/players/{id}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's games
         * @description Needs the role `viewer`.
         */
        get: operations["listGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a game
         * @description Needs the role `viewer`.
         */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/games/{id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a duel's result off both players' ratings and records
         * @description Needs the role `moderator`.
         */
        post: operations["voidGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Put two players in a duel
         * @description Needs the role `admin`.
         */
        post: operations["createMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the seasons
         * @description Needs the role `viewer`.
         */
        get: operations["listSeasons"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/ladder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a page of a rule set's ladder, or of its ladder in a season
         * @description Needs the role `viewer`.
         */
        get: operations["getLadder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/rule-sets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the rule sets that an arena or a match can have
         * @description Needs the role `viewer`.
         */
        get: operations["listRuleSets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/arenas": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the arenas that are running, upcoming or recent
         * @description Needs the role `viewer`.
         */
        get: operations["listArenas"];
        put?: never;
        /**
         * Make an arena
         * @description Needs the role `admin`.
         */
        post: operations["createArena"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/arenas/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an arena
         * @description Needs the role `viewer`.
         */
        get: operations["getArena"];
        put?: never;
        post?: never;
        /**
         * Cancel an arena that has not finished
         * @description Needs the role `admin`.
         */
        delete: operations["cancelArena"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/arenas/{id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a page of an arena's standings
         * @description Needs the role `viewer`.
         */
        get: operations["getArenaStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/service": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the service's status
         * @description Needs the role `viewer`.
         */
        get: operations["getService"];
        /**
         * Replace the settings for maintenance and for old apps
         * @description Needs the role `admin`.
         */
        put: operations["putService"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the daily figures
         * @description Needs the role `viewer`.
         */
        get: operations["getStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what staff have changed in the last year
         * @description Needs the role `viewer`.
         */
        get: operations["listAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Learn whom a token stands for, and its role
         * @description Needs the role `viewer`.
         */
        get: operations["getStaffMember"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/v1/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get this document
         * @description Needs the role `viewer`.
         */
        get: operations["getOpenApi"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description Has `name` and `points` in ten-shot, and its position in the other modes. */
        SunkShip: {
            /** @description In squares. */
            length: number;
            /** @description Ten-shot only. */
            name?: string;
            /** @description What it scored, in ten-shot. */
            points?: number;
            /** @description Of its first square. */
            row?: number;
            /** @description Of its first square. */
            col?: number;
            /** @description Whether it runs right from its square. Otherwise it runs down. */
            horizontal?: boolean;
        };
        FleetShip: {
            /** @description Ten-shot only. */
            name?: string;
            /** @description From 0, at the top. */
            row: number;
            /** @description From 0, at the left. */
            col: number;
            /** @description In squares. */
            length: number;
            /** @description Whether it runs right from its square. Otherwise it runs down. */
            horizontal: boolean;
        };
        Shot: {
            /** @description From 0, at the top. */
            row: number;
            /** @description From 0, at the left. */
            col: number;
            /**
             * @description In ten-shot every hit sinks.
             * @enum {string}
             */
            result: "miss" | "hit" | "sunk";
            /** @description The ship that this shot sank. */
            ship?: components["schemas"]["SunkShip"];
        };
        Clock: {
            /** @description Each player's time for the whole battle. */
            seconds: number;
            /** @description The seconds that a player gains with each shot or salvo. */
            increment: number;
        };
        Rules: {
            /** @description The number of rows, and of columns. Absent from older servers, where it is 10. */
            size?: number;
            /** @description The ships' lengths. */
            fleet: number[];
            /** @description Whether ships may touch. */
            touching: boolean;
            /** @description Whether a hit keeps the turn. */
            extraShot: boolean;
            /** @description Whether a turn is one shot for each of the shooter's ships afloat. */
            salvo: boolean;
            /** @description The time for a turn. */
            turnSeconds: number;
            /** @description The chess clock, if there is one. */
            clock?: components["schemas"]["Clock"];
        };
        Player: {
            /** @description The player's id. */
            id: string;
            /** @description Not unique. */
            name: string;
            /** @description Whether the player has a recovery key. Only `/v1/players/me` gives it. */
            hasRecoveryKey?: boolean;
            /** @description Who may challenge the player: `anyone`, `friends` or `nobody`. Only the player's own has it. */
            challenges?: string;
            /** @description Whether the player never shows as online. Only the player's own has it. */
            hidden?: boolean;
        };
        Friend: {
            /** @description The player's id. */
            id: string;
            /** @description The player's name. */
            name: string;
            /** @description `friend`, `sent` for a request of the caller, or `received` for a request to them. */
            status: string;
            /** @description Only for a friend: whether they have a socket open, and are not `hidden`. */
            online?: boolean;
        };
        DataItem: {
            /** @description A key that begins with `server.` is written by the server alone. */
            key: string;
            /** @description Any JSON. */
            value: unknown;
            /** @description Is 1 for a new key, and grows with every write. */
            version: number;
            /** @description Whether the value is in the player's profile. */
            public: boolean;
            /** @description The same as the ETag header. Send it as If-Match. */
            etag: string;
        };
        DataList: {
            /** @description Every item, in order of key. */
            items: components["schemas"]["DataItem"][];
        };
        Rating: {
            /** @description A new player starts at 1500. */
            value: number;
            /** @description How unsure the value is, from 45 to 350. It grows while the player is idle. */
            deviation: number;
            /** @description The deviation is over 110. */
            provisional: boolean;
            /** @description Rated games played, apart from voided ones. */
            games: number;
            /** @description While the player is on the ladder. */
            rank?: number;
        };
        /** @description Duels with people that had a winner, rated or not. */
        DuelRecord: {
            /** @description Wins and losses together. */
            played: number;
            /** @description Duels won. */
            won: number;
            /** @description Duels lost. */
            lost: number;
            /** @description Wins since the last loss. */
            streak: number;
        };
        RatedGame: {
            /** @description Only its players and staff can fetch it. */
            gameId: string;
            /** @description After this game. */
            rating: number;
            /** @description What it added to the rating. */
            change: number;
            /** @description Whether this player won. */
            won: boolean;
            /**
             * Format: date-time
             * @description When it ended.
             */
            endedAt: string;
            /** @description In an export: the rule set that the rating is for. */
            ruleSet?: string;
            /** @description True for an entry that takes an earlier one's change back, when staff voided the game. */
            voided?: boolean;
        };
        LadderEntry: {
            /** @description Equal results share a rank. */
            rank: number;
            /** @description Whose entry it is. */
            player: components["schemas"]["Player"];
            /** @description Their rating. */
            rating: number;
            /** @description Rated games played. On a season's ladder, those of that season. */
            games: number;
        };
        Ladder: {
            /** @description Best first. */
            items: components["schemas"]["LadderEntry"][];
            /** @description How many players the board holds. */
            total: number;
            /** @description For a season's ladder: its id. Page with this in place of `current`, which may end meanwhile. */
            season?: string;
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        SeasonList: {
            /** @description The current season, and then the others from the newest back. */
            items: components["schemas"]["Season"][];
        };
        Season: {
            /** @description Such as `2027-01` or `2027-Q1`. */
            id: string;
            /**
             * Format: date-time
             * @description Midnight in UTC.
             */
            startsAt: string;
            /**
             * Format: date-time
             * @description A game that ends at or after this time counts towards the next season.
             */
            endsAt: string;
        };
        Arena: {
            /** @description Pass it as `arenaId` to create a duel. */
            id: string;
            /** @description For players to read. */
            name: string;
            /** @description The id of its rule set. */
            ruleSet: string;
            /** @description Whether its games change ratings. */
            rated: boolean;
            /** @description The rated games that a player needs to enter. */
            minGames: number;
            /**
             * Format: date-time
             * @description When its first games can begin.
             */
            startsAt: string;
            /**
             * Format: date-time
             * @description No game begins from this time on. Those in play have 15 more minutes to count.
             */
            endsAt: string;
            /** @description `upcoming`, `running`, or from 15 minutes after `endsAt`, `finished`. */
            status: string;
            /** @description How many players have won or lost a game in it. */
            players: number;
        };
        ArenaList: {
            /** @description Those that are open now, then those to come from the soonest on, and then the last 10 to have ended. */
            items: components["schemas"]["Arena"][];
        };
        ArenaEntry: {
            /** @description Equal points share a rank. */
            rank: number;
            /** @description One for each win. */
            points: number;
            /** @description Games won. */
            won: number;
            /** @description Games lost. */
            lost: number;
            /** @description Whose entry it is. */
            player: components["schemas"]["Player"];
        };
        ArenaStandings: {
            /** @description Best first. */
            items: components["schemas"]["ArenaEntry"][];
            /** @description How many players the standings hold. */
            total: number;
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        RuleSetRules: {
            /** @description The number of rows, and of columns. Absent from older servers, where it is 10. */
            size?: number;
            /** @description The ships' lengths. */
            fleet: number[];
            /** @description Whether ships may touch. */
            touching: boolean;
            /** @description Whether a hit keeps the turn. */
            extraShot: boolean;
            /** @description Whether a turn is one shot for each of the shooter's ships afloat. */
            salvo: boolean;
            /** @description The time for a turn, if the set fixes it. Otherwise it is 60 against `anyone` or with `live`, and else 3 days. */
            turnSeconds?: number;
            /** @description The chess clock, if there is one. */
            clock?: components["schemas"]["Clock"];
        };
        RuleSet: {
            /** @description Pass it as `ruleSet` to create a duel. */
            id: string;
            /** @description Its name, for players to read. */
            title: string;
            /** @description The rules that a new duel of this set gets. */
            rules: components["schemas"]["RuleSetRules"];
            /** @description Whether it can be played for ratings. */
            rated: boolean;
        };
        ReasonRequest: {
            /** @description Why, for the audit trail. Up to 1,000 characters. */
            reason: string;
        };
        OptionalReasonRequest: {
            /** @description Why, for the audit trail. Up to 1,000 characters. */
            reason?: string;
        };
        Confirmation: {
            /** @description The id of the player, the game or the arena. */
            id: string;
            /** @description What was done, for a person to read. */
            done: string;
            /** @description Whether another operation can reverse it. */
            canUndo: boolean;
            /** @description How to reverse it, or what cannot be reversed. */
            undo: string;
        };
        ArenaRequest: {
            /** @description For players to read. Up to 64 bytes. */
            name: string;
            /** @description The id of one of the server's sets, with turns under an hour. */
            ruleSet: string;
            /** @description For how long games can begin. */
            minutes: number;
            /** @description Its games change ratings. The set must be rated. Default: false. */
            rated?: boolean;
            /** @description Admits only players with this many rated games, in all sets together. Default: 0. */
            minGames?: number;
            /** @description Within a year. It may have passed, if the arena has yet to end. */
            startsAt: string;
            /** @description Why, for the audit trail. Up to 1,000 characters. */
            reason?: string;
        };
        StaffRuleSetList: {
            /** @description The built-in sets first, and then the others in the order of their ids. */
            items: components["schemas"]["RuleSet"][];
        };
        NewArena: {
            /** @description Pass it as `arenaId` to create a duel. */
            id: string;
            /** @description For players to read. */
            name: string;
            /** @description The id of its rule set. */
            ruleSet: string;
            /** @description Whether its games change ratings. */
            rated: boolean;
            /** @description The rated games that a player needs to enter. */
            minGames: number;
            /**
             * Format: date-time
             * @description When its first games can begin.
             */
            startsAt: string;
            /**
             * Format: date-time
             * @description No game begins from this time on. Those in play have 15 more minutes to count.
             */
            endsAt: string;
            /** @description `upcoming`, `running`, or from 15 minutes after `endsAt`, `finished`. */
            status: string;
            /** @description How many players have won or lost a game in it. */
            players: number;
            /** @description What was done, for a person to read. */
            done: string;
            /** @description Whether another operation can reverse it. */
            canUndo: boolean;
            /** @description How to reverse it, or what cannot be reversed. */
            undo: string;
        };
        SharedPlayer: {
            /** @description Absent for the computer, and for a deleted player. */
            id?: string;
            /** @description The player's name. */
            name: string;
            /**
             * @description The computer's.
             * @enum {string}
             */
            level?: "easy" | "medium" | "hard";
            /** @description In a rated duel: when they were paired. */
            rating?: number;
            /** @description In a rated duel: whether that rating was. */
            provisional?: boolean;
            /** @description Once a rated duel has a winner. */
            ratingChange?: number;
            /** @description The board that this player fires at. */
            grid: string[];
            /** @description This player's shots, in order. */
            shots: components["schemas"]["Shot"][];
            /** @description At the end: the fleet that this player fired at. */
            fleet?: components["schemas"]["FleetShip"][];
            /** @description Ten-shot only. */
            score?: number;
        };
        ClockRequest: {
            /** @description Each player's time for the whole battle. */
            seconds: number;
            /**
             * @description The seconds that a player gains with each shot or salvo.
             * @default 0
             */
            increment?: number;
        };
        RulesRequest: {
            /** @description The number of rows, and of columns. Default: 10. */
            size?: number;
            /** @description The ships' lengths. Default: 5, 4, 3, 3 and 2. */
            fleet?: number[];
            /** @description Whether ships may touch. Default: true. */
            touching?: boolean;
            /** @description Whether a hit keeps the turn. Default: false. */
            extraShot?: boolean;
            /** @description Whether a turn is one shot for each ship afloat. Default: false. */
            salvo?: boolean;
            /** @description The time for a turn. Default: 60 against `anyone`, and else 3 days. */
            turnSeconds?: number;
            /** @description A chess clock. Default: none. */
            clock?: components["schemas"]["ClockRequest"];
        };
        MatchRequest: {
            /** @description The two players, host first. */
            playerIds: string[];
            /** @description The id of one of the server's sets. Default: `classic`. */
            ruleSet?: string;
            /** @description In place of `ruleSet`. The option `customRules` does not limit these. */
            rules?: components["schemas"]["RulesRequest"];
            /** @description Unless the rules set the time, a turn has 60 s. With false, it has 3 days. */
            live?: boolean;
            /** @description Plays for ratings. It needs a rated set, played live. */
            rated?: boolean;
            /** @description Your own name for the match, of up to 64 bytes. It comes back in events. Players do not see it. */
            tag?: string;
            /** @description Why, for the audit trail. Up to 1,000 characters. */
            reason?: string;
        };
        /** @description A game as a spectator sees it. Its fleets show only after the end. */
        StaffGame: {
            /** @description The game's id. */
            id: string;
            /** @description What the server called the match, if it made it. */
            tag?: string;
            /** @description The arena that the duel is played in. */
            arenaId?: string;
            /**
             * Format: date-time
             * @description When it last changed.
             */
            updatedAt: string;
            /** @description The index in `players` of who caused an abort, if one player alone did. */
            abortedBy?: number;
            /**
             * @description The kind of game.
             * @enum {string}
             */
            mode: "ten-shot" | "practice" | "duel";
            /**
             * @description The stage that it is at.
             * @enum {string}
             */
            status: "waiting" | "placing" | "playing" | "finished";
            /** @description Grows with every change. */
            version: number;
            /** @description Whether it counts towards the ten-shot boards. */
            ranked: boolean;
            /** @description Whether it is played for ratings. */
            rated: boolean;
            /** @description True once staff have taken the result off both players' ratings and records. */
            voided?: boolean;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description Host first. A duel has only one until an opponent is known. */
            players: components["schemas"]["SharedPlayer"][];
            /** @description Duels only. */
            rules?: components["schemas"]["Rules"];
            /** @description The id of the set that the rules came from. The server may have changed or removed it since. */
            ruleSet?: string;
            /** @description In a duel: the index in `players` of who fires first. */
            first?: number;
            /** @description In a duel: the index in `players` of who is to fire. */
            turn?: number;
            /** @description In a duel: the index in `players` of who won. */
            winner?: number;
            /**
             * Format: date-time
             * @description When the present wait, placing or turn runs out.
             */
            deadline?: string;
            /**
             * Format: date-time
             * @description With a chess clock, during play: when the present turn began.
             */
            turnStartedAt?: string;
            /** @description With a chess clock: the milliseconds that each of `players` had at that moment. */
            clocks?: number[];
            /** @description How a duel ended, as in its players' own game. */
            endedBy?: string;
            /** @description Why a duel was aborted, as in its players' own game. */
            abortReason?: string;
        };
        StaffGameList: {
            /** @description Newest first. */
            items: components["schemas"]["StaffGame"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        Session: {
            /** @description The session's id. */
            id: string;
            /** @description What the client called the device when it signed up or in. */
            label?: string;
            /**
             * Format: date-time
             * @description In 1970 for a token from before this was kept.
             */
            createdAt: string;
            /** @description Whether this call was made with its token. */
            current: boolean;
        };
        Identity: {
            /** @description Its name on this server. */
            provider: string;
            /**
             * Format: date-time
             * @description When it was linked.
             */
            linkedAt: string;
        };
        FoundPlayer: {
            /** @description The player's id. */
            id: string;
            /** @description The player's name. */
            name: string;
            /** @description Kept off the leaderboards. The player can still play. */
            bannedFromLeaderboards: boolean;
            /** @description Kept from playing. */
            suspended: boolean;
            /**
             * Format: date-time
             * @description Absent for a suspension with no end.
             */
            suspendedUntil?: string;
            /**
             * Format: date-time
             * @description Absent if they signed up before this was kept.
             */
            createdAt?: string;
            /**
             * Format: date
             * @description The latest UTC day on which the player made a call.
             */
            lastActiveOn?: string;
            /** @description After a first rated game. */
            rating?: number;
            /** @description Against people. */
            duelsPlayed: number;
            /** @description The identity providers that they sign in with. */
            providers: string[];
        };
        StaffAccount: {
            /** @description The player's id. */
            id: string;
            /** @description The player's name. */
            name: string;
            /**
             * Format: date-time
             * @description Absent if they signed up before this was kept.
             */
            createdAt?: string;
            /** @description Kept from playing. */
            suspended: boolean;
            /**
             * Format: date-time
             * @description Absent for a suspension with no end.
             */
            suspendedUntil?: string;
            /** @description An operator has fixed the name. */
            nameLocked: boolean;
            /** @description Whether one has been made. */
            hasRecoveryKey: boolean;
            /** @description Who may challenge the player: `anyone`, `friends` or `nobody`. Only the player's own has it. */
            challenges?: string;
            /** @description Whether the player never shows as online. Only the player's own has it. */
            hidden?: boolean;
            /** @description Oldest first. */
            sessions: components["schemas"]["Session"][];
            /** @description The linked identities. */
            identities: components["schemas"]["Identity"][];
            /** @description In the set `classic`, after a first rated game there. */
            rating?: components["schemas"]["Rating"];
            /** @description Each of their ratings, by the id of its rule set. */
            ratings?: {
                [key: string]: components["schemas"]["Rating"];
            };
            /** @description Their record against people. */
            duelRecord: components["schemas"]["DuelRecord"];
            /** @description Their entry on each ten-shot board. */
            scores: {
                /** @description Such as `ten-shot/all`. */
                board: string;
                /** @description The points. */
                score: number;
                /** @description The shots that it took. */
                shots: number;
                /**
                 * Format: date-time
                 * @description When the game ended.
                 */
                achievedAt: string;
            }[];
            /** @description Kept off the leaderboards. The player can still play. */
            bannedFromLeaderboards: boolean;
            /**
             * Format: date
             * @description The latest UTC day on which the player made a call.
             */
            lastActiveOn?: string;
        };
        PlayerList: {
            /** @description Whole names first. A page with no items may still have a next one. */
            items: components["schemas"]["FoundPlayer"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        StaffRatingList: {
            /** @description Newest first. */
            items: components["schemas"]["RatedGame"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        StaffFriendList: {
            /** @description As the player sees them, but without `online`. */
            items: components["schemas"]["Friend"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        StaffLinkCode: {
            /** @description It signs one device in. Give it only to someone who has proved to be the player. */
            code: string;
            /**
             * Format: date-time
             * @description Ten minutes from now.
             */
            expiresAt: string;
            /** @description What was done, for a person to read. */
            done: string;
            /** @description Whether another operation can reverse it. */
            canUndo: boolean;
            /** @description How to reverse it, or what cannot be reversed. */
            undo: string;
        };
        StaffDataRequest: {
            /** @description Any JSON, of up to 8192 bytes. Null is kept. */
            value: unknown;
            /** @description Shows the value in the player's profile. For `server.` keys only. Default: false. */
            public?: boolean;
            /** @description Why, for the audit trail. Up to 1,000 characters. */
            reason?: string;
        };
        DataChange: {
            /** @description A key that begins with `server.` is written by the server alone. */
            key: string;
            /** @description Any JSON. */
            value: unknown;
            /** @description Is 1 for a new key, and grows with every write. */
            version: number;
            /** @description Whether the value is in the player's profile. */
            public: boolean;
            /** @description The same as the ETag header. Send it as If-Match. */
            etag: string;
            /** @description What was done, for a person to read. */
            done: string;
            /** @description Whether another operation can reverse it. */
            canUndo: boolean;
            /** @description How to reverse it, or what cannot be reversed. */
            undo: string;
        };
        LiftRequest: {
            /** @description Puts the player's ten-shot scores back on the boards. Default: false. */
            restoreScores?: boolean;
            /** @description Why, for the audit trail. Up to 1,000 characters. */
            reason: string;
        };
        PlayerChange: {
            /** @description The player's id. */
            id: string;
            /** @description The player's name. */
            name: string;
            /** @description Kept off the leaderboards. The player can still play. */
            bannedFromLeaderboards: boolean;
            /** @description Kept from playing. */
            suspended: boolean;
            /**
             * Format: date-time
             * @description Absent for a suspension with no end.
             */
            suspendedUntil?: string;
            /** @description What was done, for a person to read. */
            done: string;
            /** @description Whether another operation can reverse it. */
            canUndo: boolean;
            /** @description How to reverse it, or what cannot be reversed. */
            undo: string;
        };
        SuspensionRequest: {
            /** @description When it ends by itself. Default: never. */
            until?: string;
            /** @description Why, for the audit trail. Up to 1,000 characters. */
            reason: string;
        };
        RenameRequest: {
            /** @description From 1 to 32 characters. The name filter does not apply. */
            name: string;
            /** @description Keeps them from every other name too, until the next rename by staff. */
            lock?: boolean;
            /** @description Why, for the audit trail. Up to 1,000 characters. */
            reason: string;
        };
        EndSessionsRequest: {
            /** @description For a stolen account, whose thief may have made a new key. */
            removeRecoveryKey?: boolean;
            /** @description Why, for the audit trail. Up to 1,000 characters. */
            reason: string;
        };
        RemoveScoreRequest: {
            /**
             * @description All time, an ISO week or a day, in UTC.
             * @default all
             * @enum {string}
             */
            period?: "all" | "week" | "day";
            /**
             * Format: date
             * @description Any day, as YYYY-MM-DD, of a past week or day.
             */
            date?: string;
            /** @description Why, for the audit trail. Up to 1,000 characters. */
            reason: string;
        };
        ScoreRemoval: {
            /** @description The player's id. */
            id: string;
            /** @description Such as `ten-shot/all`. */
            board: string;
            /** @description What was done, for a person to read. */
            done: string;
            /** @description Whether another operation can reverse it. */
            canUndo: boolean;
            /** @description How to reverse it, or what cannot be reversed. */
            undo: string;
        };
        StaffReport: {
            /** @description The report's id. */
            id: string;
            /** @description Who is reported. */
            playerId: string;
            /** @description `name`, `cheating`, `stalling` or `other`. */
            reason: string;
            /** @description The game that it is about. */
            gameId?: string;
            /** @description The reporter's own words. */
            note?: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description The reported player's name at the time. */
            playerName: string;
            /** @description Who made it. */
            reporterId: string;
            /**
             * Format: date-time
             * @description Absent while it is open.
             */
            resolvedAt?: string;
            /** @description The reported player's name now. */
            currentName?: string;
            /** @description Whether the reported player is suspended now. */
            suspended: boolean;
            /** @description The reporter's name now. */
            reporterName?: string;
            /** @description The start of `note`: what the reporter first wrote. */
            firstNote?: string;
            /** @description The rest of `note`. Each begins with the server's own words. */
            additions: string[];
        };
        StaffReportList: {
            /** @description Oldest first within a page. The pages themselves are in no order of time. */
            items: components["schemas"]["StaffReport"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        ReportChange: {
            /** @description The report's id. */
            id: string;
            /** @description Who is reported. */
            playerId: string;
            /** @description `name`, `cheating`, `stalling` or `other`. */
            reason: string;
            /** @description The game that it is about. */
            gameId?: string;
            /** @description The reporter's own words. */
            note?: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description The reported player's name at the time. */
            playerName: string;
            /** @description Who made it. */
            reporterId: string;
            /**
             * Format: date-time
             * @description Absent while it is open.
             */
            resolvedAt?: string;
            /** @description What was done, for a person to read. */
            done: string;
            /** @description Whether another operation can reverse it. */
            canUndo: boolean;
            /** @description How to reverse it, or what cannot be reversed. */
            undo: string;
        };
        Problem: {
            /** @description The same for every problem with this code. */
            title: string;
            /** @description The HTTP status. */
            status: number;
            /** @description One of `invalid-request`, `unauthorized`, `suspended`, `identity-required`, `forbidden`, `not-found`, `method-not-allowed`, `already-fired`, `already-started`, `arena-closed`, `blocked`, `conflict`, `fleet-incomplete`, `game-over`, `identity-taken`, `limit-reached`, `no-result`, `not-finished`, `not-started`, `not-your-turn`, `wrong-mode`, `precondition-failed`, `too-large`, `idempotency-mismatch`, `name-refused`, `off-board`, `overlap`, `touching`, `wrong-length`, `upgrade-required`, `rate-limited`, `internal`, `maintenance`, `unavailable`, or a newer code. */
            code: string;
            /** @description The cause, for a person to read. */
            detail: string;
            /** @description Finds this request in the logs. */
            requestId: string;
            /** @description When the server API refuses a match: the player who is the cause. */
            playerId?: string;
            /** @description When a 401 refuses a proof in the body, and not the bearer token: `idToken`, `code` or `recoveryKey`. */
            field?: string;
            /** @description When a 429 refuses a search for fair play: `liveDuels` or `noShows`. */
            limit?: string;
        };
        Service: {
            /** @description Present during maintenance. */
            maintenance?: {
                /** @description For the app to show. */
                message: string;
                /**
                 * Format: date-time
                 * @description When the clocks stopped.
                 */
                since: string;
                /**
                 * Format: date-time
                 * @description When it ends, unless staff change that.
                 */
                until?: string;
            };
            /** @description The oldest version of each app that is served, by its name. */
            minClient: {
                [key: string]: string;
            };
        };
        DayFigures: {
            /**
             * Format: date
             * @description A day in UTC.
             */
            date: string;
            /** @description The players who signed up, or made a call with their token. */
            activePlayers: number;
            /** @description The players who signed up. */
            newPlayers: number;
            /** @description The games that finished, apart from aborted duels. */
            games: {
                /** @description Ten-shot. */
                tenShot: number;
                /** @description Practice. */
                practice: number;
                /** @description Duels with a winner. */
                duel: number;
            };
            /** @description The duels that ended before a shot, including waits and offers that nobody took. */
            aborted: number;
            /** @description How many of the day's new players were active again. */
            returned: {
                /** @description On the next day. */
                day1: number;
                /** @description On the seventh day after it. */
                day7: number;
            };
        };
        ServiceRequest: {
            /** @description Begins maintenance, or changes it. Leaving this out ends it. */
            maintenance?: {
                /** @description For apps to show. Up to 1,000 characters. */
                message: string;
                /** @description When maintenance ends by itself. Default: when you end it. */
                until?: string;
                /** @description Ignored, so that you can send back what you read. */
                since?: string;
            };
            /** @description The oldest version of each app to serve, by its name. Leaving this out serves every version. */
            minClient?: {
                [key: string]: string;
            };
            /** @description Why, for the audit trail. Up to 1,000 characters. */
            reason?: string;
        };
        AuditEntry: {
            /**
             * Format: date-time
             * @description When the change was asked for.
             */
            at: string;
            /** @description The `sub` of the caller's token, or the name that the operator's tools gave. */
            actor: string;
            /** @description The token's `email` or user name. */
            actorName?: string;
            /** @description `http`, `library` or `command`. */
            via: string;
            /** @description The operation's id, such as `suspendPlayer`. */
            action: string;
            /** @description Whom it was about. */
            playerId?: string;
            /** @description Their name now, unless they are deleted. The trail stores no name. */
            playerName?: string;
            /** @description The other player of a match or a voided duel. */
            opponentId?: string;
            /** @description The match or the voided duel. */
            gameId?: string;
            /** @description The caller's own words. */
            reason?: string;
            /** @description What the answer said was done. */
            done?: string;
            /** @description True if the call failed part-way, so that the change may not have been made. */
            unconfirmed?: boolean;
        };
        ServiceChange: {
            /** @description Present during maintenance. */
            maintenance?: {
                /** @description For the app to show. */
                message: string;
                /**
                 * Format: date-time
                 * @description When the clocks stopped.
                 */
                since: string;
                /**
                 * Format: date-time
                 * @description When it ends, unless staff change that.
                 */
                until?: string;
            };
            /** @description The oldest version of each app that is served, by its name. */
            minClient: {
                [key: string]: string;
            };
            /** @description What was done, for a person to read. */
            done: string;
            /** @description Whether another operation can reverse it. */
            canUndo: boolean;
            /** @description How to reverse it, or what cannot be reversed. */
            undo: string;
        };
        Stats: {
            /** @description One for each day, oldest first. */
            items: components["schemas"]["DayFigures"][];
        };
        AuditTrail: {
            /** @description Newest first. */
            items: components["schemas"]["AuditEntry"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        StaffMember: {
            /** @description The token's `sub`, as the audit trail has it. */
            actor: string;
            /** @description The token's `email` or user name. */
            actorName?: string;
            /**
             * @description The highest role in the token.
             * @enum {string}
             */
            role: "viewer" | "moderator" | "admin";
            /** @description The names of the players' identity providers, for a search. */
            providers: string[];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    findPlayers: {
        parameters: {
            query?: {
                /** @description A name or a part of one, in any case and with or without accents. Six or more hex digits also match the start of an id. */
                name?: string;
                /** @description With `subject`, in place of `name`: an identity provider's name on this server. */
                provider?: string;
                /** @description The `sub` of the player's ID tokens. */
                subject?: string;
                /** @description The most items on a page. A short page may still have a next one. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffAccount"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deletePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OptionalReasonRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Confirmation"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRatings: {
        parameters: {
            query?: {
                /** @description The id of a rated rule set. Default: `classic`. */
                ruleSet?: string;
                /** @description The most items on a page. A short page may still have a next one. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffRatingList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listFriends: {
        parameters: {
            query?: {
                /** @description The most items on a page. A short page may still have a next one. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffFriendList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createLinkCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OptionalReasonRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffLinkCode"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listData: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DataList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getData: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
                /** @description A letter or a digit, and then up to 63 letters, digits, dots, - or _. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DataItem"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    putData: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description The item's ETag, or its version. If the item has changed, the answer is 412. */
                "If-Match"?: string;
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
                /** @description A letter or a digit, and then up to 63 letters, digits, dots, - or _. */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StaffDataRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DataChange"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict`, `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition-failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteData: {
        parameters: {
            query?: never;
            header?: {
                /** @description The item's ETag, or its version. If the item has changed, the answer is 412. */
                "If-Match"?: string;
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
                /** @description A letter or a digit, and then up to 63 letters, digits, dots, - or _. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OptionalReasonRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Confirmation"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition-failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    suspendPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SuspensionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerChange"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    liftSuspension: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LiftRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerChange"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    banFromLeaderboards: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReasonRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerChange"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    liftLeaderboardBan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LiftRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerChange"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    renamePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RenameRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerChange"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endSessions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EndSessionsRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerChange"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeScore: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RemoveScoreRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScoreRemoval"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listReports: {
        parameters: {
            query?: {
                /** @description Lists the reports about this player, resolved or not. */
                playerId?: string;
                /** @description The most items on a page. A short page may still have a next one. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffReportList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resolveReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReasonRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportChange"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGames: {
        parameters: {
            query?: {
                /** @description The most items on a page. A short page may still have a next one. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffGameList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffGame"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    voidGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReasonRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Confirmation"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict`, `not-finished`, `no-result` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MatchRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Confirmation"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict`, `blocked` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`, `maintenance` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSeasons: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeasonList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLadder: {
        parameters: {
            query?: {
                /** @description The id of a rated rule set. Default: `classic`. */
                ruleSet?: string;
                /** @description A season's id, or `current`. Default: the ladder that never ends. */
                season?: string;
                /** @description The most items on a page. A short page may still have a next one. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ladder"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRuleSets: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffRuleSetList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listArenas: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ArenaList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createArena: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ArenaRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewArena"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict`, `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getArena: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Arena"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelArena: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OptionalReasonRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Confirmation"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict`, `arena-closed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getArenaStandings: {
        parameters: {
            query?: {
                /** @description The most items on a page. A short page may still have a next one. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ArenaStandings"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getService: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Service"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    putService: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ServiceRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceChange"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStats: {
        parameters: {
            query?: {
                /** @description The first day. Default: 29 days before `to`. A range has at most 366 days. */
                from?: string;
                /** @description The last day. Default: today, in UTC. */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stats"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAudit: {
        parameters: {
            query?: {
                /** @description Only the changes to this player. */
                playerId?: string;
                /** @description The most items on a page. A short page may still have a next one. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditTrail"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStaffMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffMember"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOpenApi: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthorized` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `method-not-allowed` */
            405: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conflict` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
export const ROLES = ["viewer","moderator","admin"] as const;
export const ROUTES = {
    findPlayers: {"method":"GET","path":"/admin/v1/players","role":"viewer"},
    getPlayer: {"method":"GET","path":"/admin/v1/players/{id}","role":"viewer"},
    listRatings: {"method":"GET","path":"/admin/v1/players/{id}/ratings","role":"viewer"},
    listFriends: {"method":"GET","path":"/admin/v1/players/{id}/friends","role":"viewer"},
    deletePlayer: {"method":"DELETE","path":"/admin/v1/players/{id}","role":"admin"},
    createLinkCode: {"method":"POST","path":"/admin/v1/players/{id}/link-codes","role":"admin"},
    listData: {"method":"GET","path":"/admin/v1/players/{id}/data","role":"admin"},
    getData: {"method":"GET","path":"/admin/v1/players/{id}/data/{key}","role":"admin"},
    putData: {"method":"PUT","path":"/admin/v1/players/{id}/data/{key}","role":"admin"},
    deleteData: {"method":"DELETE","path":"/admin/v1/players/{id}/data/{key}","role":"admin"},
    suspendPlayer: {"method":"PUT","path":"/admin/v1/players/{id}/suspension","role":"moderator"},
    liftSuspension: {"method":"DELETE","path":"/admin/v1/players/{id}/suspension","role":"moderator"},
    banFromLeaderboards: {"method":"PUT","path":"/admin/v1/players/{id}/leaderboard-ban","role":"moderator"},
    liftLeaderboardBan: {"method":"DELETE","path":"/admin/v1/players/{id}/leaderboard-ban","role":"moderator"},
    renamePlayer: {"method":"PUT","path":"/admin/v1/players/{id}/name","role":"moderator"},
    endSessions: {"method":"DELETE","path":"/admin/v1/players/{id}/sessions","role":"moderator"},
    removeScore: {"method":"DELETE","path":"/admin/v1/players/{id}/scores","role":"moderator"},
    listReports: {"method":"GET","path":"/admin/v1/reports","role":"viewer"},
    resolveReport: {"method":"POST","path":"/admin/v1/reports/{id}/resolve","role":"moderator"},
    listGames: {"method":"GET","path":"/admin/v1/players/{id}/games","role":"viewer"},
    getGame: {"method":"GET","path":"/admin/v1/games/{id}","role":"viewer"},
    voidGame: {"method":"POST","path":"/admin/v1/games/{id}/void","role":"moderator"},
    createMatch: {"method":"POST","path":"/admin/v1/matches","role":"admin"},
    listSeasons: {"method":"GET","path":"/admin/v1/seasons","role":"viewer"},
    getLadder: {"method":"GET","path":"/admin/v1/ladder","role":"viewer"},
    listRuleSets: {"method":"GET","path":"/admin/v1/rule-sets","role":"viewer"},
    listArenas: {"method":"GET","path":"/admin/v1/arenas","role":"viewer"},
    getArena: {"method":"GET","path":"/admin/v1/arenas/{id}","role":"viewer"},
    getArenaStandings: {"method":"GET","path":"/admin/v1/arenas/{id}/standings","role":"viewer"},
    createArena: {"method":"POST","path":"/admin/v1/arenas","role":"admin"},
    cancelArena: {"method":"DELETE","path":"/admin/v1/arenas/{id}","role":"admin"},
    getService: {"method":"GET","path":"/admin/v1/service","role":"viewer"},
    putService: {"method":"PUT","path":"/admin/v1/service","role":"admin"},
    getStats: {"method":"GET","path":"/admin/v1/stats","role":"viewer"},
    listAudit: {"method":"GET","path":"/admin/v1/audit","role":"viewer"},
    getStaffMember: {"method":"GET","path":"/admin/v1/me","role":"viewer"},
    getOpenApi: {"method":"GET","path":"/admin/v1/openapi.json","role":"viewer"},
} as const;
