// Written by `npm run generate`. Do not edit.
export interface paths {
    "/v1/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the API answers */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Learn of maintenance, and of the oldest apps that are served */
        get: operations["getService"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get this document */
        get: operations["getOpenApi"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign up, and get a token */
        post: operations["signUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the caller */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /** Erase the caller, their solo games and their scores, and resign their duels */
        delete: operations["deleteMe"];
        options?: never;
        head?: never;
        /** Change the name on every board, who may challenge, or whether to show as online */
        patch: operations["renameMe"];
        trace?: never;
    };
    "/v1/players/me/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a new token for this session, whose first use retires the old one */
        post: operations["replaceToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in with an ID token, a link code or a recovery key */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's sessions, oldest first */
        get: operations["listSessions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/sessions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End a session. A player with no other session, identity or recovery key is then lost */
        delete: operations["signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/link-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a code that signs one more device in */
        post: operations["createLinkCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/recovery-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a recovery key, in place of the last */
        post: operations["createRecoveryKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/identities": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's identities */
        get: operations["listIdentities"];
        put?: never;
        /** Link an identity to the caller */
        post: operations["linkIdentity"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/identities/{provider}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Unlink an identity. Without another or a recovery key, the player has only their sessions */
        delete: operations["unlinkIdentity"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get everything that is held on the caller, in pages */
        get: operations["exportMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's data */
        get: operations["listData"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/data/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get one item of the caller's data */
        get: operations["getData"];
        /** Write one item of the caller's data */
        put: operations["putData"];
        post?: never;
        /** Delete one item of the caller's data */
        delete: operations["deleteData"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the players whom the caller has blocked */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/blocks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Block a player */
        put: operations["block"];
        post?: never;
        /** Lift a block */
        delete: operations["unblock"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Report a player to the operator. A repeat answers with the report that is open */
        post: operations["report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/friends": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's friends and friend requests */
        get: operations["listFriends"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/friends/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Ask a player to be a friend, or accept their request */
        put: operations["addFriend"];
        post?: never;
        /** Withdraw or decline a friend request, or end a friendship */
        delete: operations["removeFriend"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/presence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Learn whether the opponent in an unfinished duel is online */
        get: operations["getPresence"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/emotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send the opponent an emote, up to 20 times in a duel */
        post: operations["sendEmote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's games, newest first */
        get: operations["listGames"];
        put?: never;
        /** Create a game */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a game */
        get: operations["getGame"];
        put?: never;
        post?: never;
        /** Delete a solo game or a waiting duel, or end a challenge or the offer of a rematch */
        delete: operations["deleteGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/save": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Name a game, and stop it from expiring */
        post: operations["saveGame"];
        /** Drop a game's label, and let it expire again */
        delete: operations["unsaveGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/score": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a game's score */
        get: operations["getScore"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get the code with which anyone can watch a game */
        post: operations["shareGame"];
        /** Withdraw the caller's code, for good */
        delete: operations["unshareGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/shared/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Watch a shared game */
        get: operations["getSharedGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/ships": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Place one ship */
        post: operations["placeShip"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End placing */
        post: operations["startGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/shots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Fire one shot */
        post: operations["fire"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/fleet": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Place or replace the whole fleet */
        put: operations["placeFleet"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/salvos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Fire a salvo */
        post: operations["fireSalvo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resign */
        post: operations["resign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's unfinished duels and offers, with those that need them first on each page */
        get: operations["getInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept an invite */
        post: operations["joinGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/invites/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See who sent an invite, and its rules */
        get: operations["previewInvite"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept a challenge, or the offer of a rematch */
        post: operations["accept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Offer or accept a rematch */
        post: operations["rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rule-sets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the rule sets that this server offers */
        get: operations["listRuleSets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/socket-tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a URL for live updates */
        post: operations["createSocketTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{board}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a page of a board */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{board}/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a player's rank and neighbours */
        get: operations["getStanding"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/ladder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a page of the rated players */
        get: operations["getLadder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/ladder/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a player's rank and neighbours on the ladder */
        get: operations["getLadderStanding"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the seasons */
        get: operations["listSeasons"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/arenas": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the arenas that are running, upcoming or recent */
        get: operations["listArenas"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/arenas/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an arena */
        get: operations["getArena"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/arenas/{id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a page of an arena's standings */
        get: operations["getArenaStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/arenas/{id}/standings/players/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a player's rank and neighbours in an arena */
        get: operations["getArenaStanding"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a player's rating and statistics */
        get: operations["getProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/ratings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a player's rating after each rated game, newest first */
        get: operations["listRatings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    "player.created": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hear of player.created */
        post: operations["onPlayerCreated"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "player.seen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hear of player.seen */
        post: operations["onPlayerSeen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "player.deleted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hear of player.deleted */
        post: operations["onPlayerDeleted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "player.reported": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hear of player.reported */
        post: operations["onPlayerReported"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "friend.requested": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hear of friend.requested */
        post: operations["onFriendRequested"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "duel.offered": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hear of duel.offered */
        post: operations["onDuelOffered"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "duel.joined": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hear of duel.joined */
        post: operations["onDuelJoined"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "turn.started": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hear of turn.started */
        post: operations["onTurnStarted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "game.finished": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hear of game.finished */
        post: operations["onGameFinished"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "season.ended": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hear of season.ended */
        post: operations["onSeasonEnded"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "arena.finished": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hear of arena.finished */
        post: operations["onArenaFinished"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    socket: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The messages on the WebSocket
         * @description Not an HTTP call. Open the `url` from `POST /v1/socket-tickets`. Ignore any `type` that you do not know.
         */
        post: operations["onSocketMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        Square: {
            /** @description From 0, at the top. */
            row: number;
            /** @description From 0, at the left. */
            col: number;
        };
        Ship: {
            /** @description From 0, at the top. */
            row: number;
            /** @description From 0, at the left. */
            col: number;
            /** @description In squares. */
            length: number;
            /** @description Whether it runs right from its square. Otherwise it runs down. */
            horizontal: boolean;
        };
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
        Opponent: {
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
        };
        /** @description A game, as the caller may see it. */
        Game: {
            /** @description The game's id. */
            id: string;
            /**
             * @description The kind of game.
             * @enum {string}
             */
            mode: "ten-shot" | "practice" | "duel";
            /** @description Grows with every change. Of two copies, keep the higher. */
            version: number;
            /**
             * @description The stage that it is at.
             * @enum {string}
             */
            status: "waiting" | "placing" | "playing" | "finished";
            /** @description Whether a ten-shot game shows its fleet throughout. */
            debug: boolean;
            /** @description Whether it counts towards the ten-shot boards. */
            ranked: boolean;
            /** @description Whether the caller keeps it for good. */
            saved: boolean;
            /** @description The caller's name for it. */
            label?: string;
            /** @description While the caller shares the game. */
            shareCode?: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it last changed.
             */
            updatedAt: string;
            /**
             * Format: date-time
             * @description Absent once the caller has saved the game.
             */
            expiresAt?: string;
            /** @description The board fired at: `-` unknown, `b` ship, `x` hit, `m` miss. */
            grid: string[];
            /** @description The caller's shots, in order. */
            shots: components["schemas"]["Shot"][];
            /** @description The ships that those shots sank, in order. */
            sunk: components["schemas"]["SunkShip"][];
            /** @description Ten-shot only. */
            shotsLeft?: number;
            /** @description Ten-shot only. */
            score?: number;
            /** @description SHA-256 of `salt:ships`, once the fleet fired at is fixed. */
            commitment?: string;
            /** @description In debug, in practice, and at the end. */
            fleet?: components["schemas"]["FleetShip"][];
            /** @description At the end. */
            salt?: string;
            /** @description This field and those after it are for duels only. */
            rules?: components["schemas"]["Rules"];
            /** @description The id of the set that the rules came from. The server may have changed or removed it since. */
            ruleSet?: string;
            /** @description The arena that the duel is played in. */
            arenaId?: string;
            /** @description The other player, once one is known. */
            opponent?: components["schemas"]["Opponent"];
            /** @description While a duel waits for a friend. */
            invite?: string;
            /** @description Whether a win or a loss changes ratings. */
            rated?: boolean;
            /** @description In a rated duel: the caller's, when they were paired. */
            ownRating?: number;
            /** @description Once a rated duel has a winner. If a player's games end together, their rating history has the true changes. */
            ratingChange?: {
                /** @description The caller's. */
                you: number;
                /** @description The other player's. */
                opponent: number;
            };
            /** @description True once staff have taken the result off both players' ratings and records. */
            voided?: boolean;
            /** @description Who has come. */
            joined?: {
                /** @description The caller's. */
                you: boolean;
                /** @description The other player's. */
                opponent: boolean;
            };
            /** @description Whose fleet is fixed. */
            ready?: {
                /** @description The caller's. */
                you: boolean;
                /** @description The other player's. */
                opponent: boolean;
            };
            /**
             * @description Who fires first.
             * @enum {string}
             */
            first?: "you" | "opponent";
            /**
             * @description Who is to fire, during play.
             * @enum {string}
             */
            turn?: "you" | "opponent";
            /** @description The number of shots in the caller's next salvo. */
            salvoSize?: number;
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
            /** @description With a chess clock: the milliseconds that each player had at `turnStartedAt`, or has before and after play. */
            clocks?: {
                /** @description The caller's. */
                you: number;
                /** @description The other player's. */
                opponent: number;
            };
            /**
             * @description Absent until the end, and after an abort.
             * @enum {string}
             */
            winner?: "you" | "opponent";
            /**
             * @description How it ended. `aborted` is before the first shot.
             * @enum {string}
             */
            endedBy?: "sunk" | "resigned" | "timeout" | "aborted";
            /** @description Why a duel was aborted: `nobody-came`, `cancelled`, `declined`, `resigned`, `timeout`, or a newer reason. */
            abortReason?: string;
            /** @description `you` or `opponent`, when one player alone caused the abort. */
            abortedBy?: string;
            /** @description The caller's own board, in the marks of `grid`. */
            ownGrid?: string[];
            /** @description The caller's ships, as far as they are placed. */
            ownFleet?: components["schemas"]["FleetShip"][];
            /** @description The commitment to the caller's fleet, once it is fixed. */
            ownCommitment?: string;
            /** @description The opponent's shots, in order. */
            incoming?: components["schemas"]["Shot"][];
            /** @description The rematch, while it is on offer or once it is accepted. */
            rematchId?: string;
            /** @description Until a rematch is accepted: the game on which to call `rematch`. */
            rematchOf?: string;
        };
        FleetRequest: {
            /** @description The whole fleet, in any order. */
            ships?: components["schemas"]["Ship"][];
            /** @description True has the server place it. */
            random?: boolean;
        };
        ShotOutcome: {
            /**
             * @description In ten-shot every hit sinks.
             * @enum {string}
             */
            result: "miss" | "hit" | "sunk";
            /** @description The ship that this shot sank. */
            ship?: components["schemas"]["SunkShip"];
            /** @description The game after the shot, and after the computer's reply. */
            game: components["schemas"]["Game"];
        };
        SalvoRequest: {
            /** @description Exactly `salvoSize` squares. */
            shots: components["schemas"]["Square"][];
        };
        SalvoOutcome: {
            /** @description In the order that they were sent. */
            results: components["schemas"]["Shot"][];
            /** @description The game after the salvo, and after the computer's reply. */
            game: components["schemas"]["Game"];
        };
        NameRequest: {
            /** @description From 1 to 32 characters, in any script. A sign-up needs it. */
            name?: string;
            /** @description For a sign-up or a sign-in: what to call this device in the player's list of sessions. Up to 40 characters and 256 bytes. */
            label?: string;
            /**
             * @description Not for a sign-up: who may challenge the player.
             * @enum {string}
             */
            challenges?: "anyone" | "friends" | "nobody";
            /** @description Not for a sign-up: whether the player never shows as online. */
            hidden?: boolean;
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
        Credentials: {
            /** @description Whose token it is. */
            player: components["schemas"]["Player"];
            /** @description Shown once. Store it securely. */
            token: string;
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
        FriendList: {
            /** @description Friends and sent requests come before received requests. */
            items: components["schemas"]["Friend"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        Presence: {
            /** @description Whether they have a socket open, and are not `hidden`. */
            online: boolean;
        };
        EmoteRequest: {
            /**
             * @description What to say.
             * @enum {string}
             */
            emote: "hello" | "good-luck" | "well-played" | "oops" | "thanks" | "good-game";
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
        DataRequest: {
            /** @description Any JSON, of up to 8192 bytes. Null is kept. */
            value: unknown;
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
        Profile: {
            /** @description The player's id. */
            id: string;
            /** @description The player's name. */
            name: string;
            /** @description In the set `classic`, after a first rated game there. */
            rating?: components["schemas"]["Rating"];
            /** @description Each of their ratings, by the id of its rule set. */
            ratings?: {
                [key: string]: components["schemas"]["Rating"];
            };
            /** @description Their record against people. */
            duels: components["schemas"]["DuelRecord"];
            /** @description The best ranked game. */
            tenShot?: {
                /** @description Its points. */
                score: number;
                /** @description The shots that it took. */
                shots: number;
            };
            /** @description The values that the server has made public, by key. */
            data?: {
                [key: string]: unknown;
            };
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
        RatedGameList: {
            /** @description Newest first. */
            items: components["schemas"]["RatedGame"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        Entry: {
            /** @description Equal results share a rank. */
            rank: number;
            /** @description Whose entry it is. */
            player: components["schemas"]["Player"];
            /** @description The points of their best game. */
            score: number;
            /** @description The shots that it took. */
            shots: number;
            /**
             * Format: date-time
             * @description When it ended.
             */
            achievedAt: string;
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
        Leaderboard: {
            /** @description Best first. */
            items: components["schemas"]["Entry"][];
            /** @description How many players the board holds. */
            total: number;
            /**
             * Format: date-time
             * @description The start of a week's or a day's board.
             */
            startsAt?: string;
            /**
             * Format: date-time
             * @description When that board closes.
             */
            endsAt?: string;
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        Standing: {
            /** @description The player's own. */
            entry: components["schemas"]["Entry"];
            /** @description How many players the board holds. */
            total: number;
            /** @description Their neighbours above, best first. */
            above: components["schemas"]["Entry"][];
            /** @description Their neighbours below, best first. */
            below: components["schemas"]["Entry"][];
        };
        LadderStanding: {
            /** @description The player's own. */
            entry: components["schemas"]["LadderEntry"];
            /** @description How many players the board holds. */
            total: number;
            /** @description Their neighbours above, best first. */
            above: components["schemas"]["LadderEntry"][];
            /** @description Their neighbours below, best first. */
            below: components["schemas"]["LadderEntry"][];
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
        ArenaStanding: {
            /** @description The player's own. */
            entry: components["schemas"]["ArenaEntry"];
            /** @description How many players the board holds. */
            total: number;
            /** @description Their neighbours above, best first. */
            above: components["schemas"]["ArenaEntry"][];
            /** @description Their neighbours below, best first. */
            below: components["schemas"]["ArenaEntry"][];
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
        RuleSetList: {
            /** @description The built-in sets first, and then the others in the order of their ids. */
            items: components["schemas"]["RuleSet"][];
            /** @description Whether a duel may also have `rules` that are in no set. */
            customRules: boolean;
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
        SharedGame: {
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
        Share: {
            /** @description For `GET /v1/shared/{code}`. */
            code: string;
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
        ReportRequest: {
            /** @description Who is reported. */
            playerId: string;
            /**
             * @description What they are reported for.
             * @enum {string}
             */
            reason: "name" | "cheating" | "stalling" | "other";
            /** @description A game between the caller and that player. */
            gameId?: string;
            /** @description For the operator alone. */
            note?: string;
        };
        Report: {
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
        };
        Block: {
            /** @description The player's id. */
            id: string;
            /** @description The player's name. */
            name: string;
            /**
             * Format: date-time
             * @description When the block began.
             */
            blockedAt: string;
        };
        BlockList: {
            /** @description This page of the list. */
            items: components["schemas"]["Block"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        IdentityRequest: {
            /** @description A name among the `identityProviders` of this server. */
            provider: string;
            /** @description The ID token from that provider, and not its access token. */
            idToken: string;
            /** @description If it is sent, the token must hold it, or its SHA-256 in hex. */
            nonce?: string;
        };
        SignInRequest: {
            /** @description A name among the `identityProviders` of this server. */
            provider?: string;
            /** @description The ID token from that provider, and not its access token. */
            idToken?: string;
            /** @description If it is sent, the token must hold it, or its SHA-256 in hex. */
            nonce?: string;
            /** @description Makes a new player with this name, if the identity has none. Otherwise it is not even checked. */
            name?: string;
            /** @description A link code. */
            code?: string;
            /** @description A recovery key. */
            recoveryKey?: string;
            /** @description For a sign-up or a sign-in: what to call this device in the player's list of sessions. Up to 40 characters and 256 bytes. */
            label?: string;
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
        SessionList: {
            /** @description All of them. */
            items: components["schemas"]["Session"][];
        };
        LinkCode: {
            /** @description It works once. */
            code: string;
            /**
             * Format: date-time
             * @description When it stops working.
             */
            expiresAt: string;
        };
        RecoveryKey: {
            /** @description Shown once. */
            recoveryKey: string;
        };
        IdentityList: {
            /** @description All of them. */
            items: components["schemas"]["Identity"][];
        };
        Account: {
            /** @description The player's id. */
            id: string;
            /** @description The player's name. */
            name: string;
            /**
             * Format: date-time
             * @description Absent if they signed up before this was kept.
             */
            createdAt?: string;
            /** @description Kept off the leaderboards. */
            banned: boolean;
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
        };
        Placing: {
            /** @description `season:<rule set>/<season>` or `arena/<arena>`. */
            board: string;
            /** @description Duels won there. */
            won: number;
            /** @description Duels lost there. */
            lost: number;
            /** @description In a season: the rating after the player's last game. */
            rating?: number;
        };
        ExportPage: {
            /** @description On the first page. */
            player?: components["schemas"]["Account"];
            /** @description Newest first. */
            games: components["schemas"]["Game"][];
            /** @description The players whom the caller has blocked. */
            blocks: components["schemas"]["Block"][];
            /** @description Those that the caller made. */
            reports: components["schemas"]["Report"][];
            /** @description The rating after each rated game. Each rule set's are together, newest first. */
            ratings: components["schemas"]["RatedGame"][];
            /** @description The player's data. It is all on the first page. */
            data?: components["schemas"]["DataItem"][];
            /** @description Their friends and friend requests. */
            friends?: components["schemas"]["Friend"][];
            /** @description Their results in each season and arena. */
            placings?: components["schemas"]["Placing"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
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
        Health: {
            /** @description Always `ok`. */
            status: string;
            /** @description The version of the backend's package. */
            version: string;
        };
        InboxItem: {
            /** @description The game's id. */
            id: string;
            /** @description Grows with every change. */
            version: number;
            /**
             * @description The stage that it is at.
             * @enum {string}
             */
            status: "waiting" | "placing" | "playing" | "finished";
            /** @description Once one is known. */
            opponent?: components["schemas"]["Opponent"];
            /** @description The rules of the duel. */
            rules: components["schemas"]["Rules"];
            /** @description The id of the set that the rules came from. The server may have changed or removed it since. */
            ruleSet?: string;
            /**
             * Format: date-time
             * @description When the present wait, placing or turn runs out.
             */
            deadline: string;
            /** @description The caller has an offer to answer, a fleet to place or a turn to take. */
            needsYou: boolean;
            /** @description While the duel waits for a friend. */
            invite?: string;
            /** @description Until a rematch is accepted: the game on which to call `rematch`. */
            rematchOf?: string;
        };
        Inbox: {
            /** @description Those that need the caller first, soonest deadline first. */
            items: components["schemas"]["InboxItem"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        JoinRequest: {
            /** @description The code, or a whole link. */
            invite: string;
        };
        InvitePreview: {
            /** @description Who sent it. */
            host: {
                /** @description The player's name. */
                name: string;
            };
            /** @description The rules of the duel. */
            rules: components["schemas"]["Rules"];
            /** @description The id of the set that the rules came from. The server may have changed or removed it since. */
            ruleSet?: string;
        };
        /** @description A player has signed up. */
        PlayerCreated: {
            /** @description The same in every repeat of this event. */
            eventId: string;
            /**
             * Format: date-time
             * @description When it happened. For a game whose time ran out, that is its deadline.
             */
            occurredAt: string;
            /** @description The new player. */
            playerId: string;
        };
        /** @description A player has made their first call of a UTC day, or has signed up. */
        PlayerSeen: {
            /** @description The same in every repeat of this event. */
            eventId: string;
            /**
             * Format: date-time
             * @description When it happened. For a game whose time ran out, that is its deadline.
             */
            occurredAt: string;
            /** @description Who was seen. */
            playerId: string;
            /** @description In UTC days. Absent if they signed up before that time was kept. */
            daysSinceSignUp?: number;
        };
        /** @description A player has been deleted. */
        PlayerDeleted: {
            /** @description The same in every repeat of this event. */
            eventId: string;
            /**
             * Format: date-time
             * @description When it happened. For a game whose time ran out, that is its deadline.
             */
            occurredAt: string;
            /** @description Who is gone. */
            playerId: string;
        };
        /** @description One player has reported another. */
        PlayerReported: {
            /** @description The same in every repeat of this event. */
            eventId: string;
            /**
             * Format: date-time
             * @description When it happened. For a game whose time ran out, that is its deadline.
             */
            occurredAt: string;
            /** @description For `admin resolve`. */
            reportId: string;
            /** @description Who is reported. */
            playerId: string;
            /** @description Who reports them. */
            reporterId: string;
            /** @description `name`, `cheating`, `stalling` or `other`. */
            reason: string;
        };
        /** @description A player has been asked to be a friend. It comes at most once a day for one pair, and 20 times an hour for one player. */
        FriendRequested: {
            /** @description The same in every repeat of this event. */
            eventId: string;
            /**
             * Format: date-time
             * @description When it happened. For a game whose time ran out, that is its deadline.
             */
            occurredAt: string;
            /** @description Who is asked. */
            playerId: string;
            /** @description Who asks. */
            requesterId: string;
        };
        /** @description A player has been challenged, or offered a rematch. */
        DuelOffered: {
            /** @description The same in every repeat of this event. */
            eventId: string;
            /**
             * Format: date-time
             * @description When it happened. For a game whose time ran out, that is its deadline.
             */
            occurredAt: string;
            /** @description The game's id. */
            gameId: string;
            /** @description Who is offered it. */
            playerId: string;
            /** @description Who offers it. */
            opponentId: string;
        };
        /** @description Two people are in a duel, and placing has begun. */
        DuelJoined: {
            /** @description The same in every repeat of this event. */
            eventId: string;
            /**
             * Format: date-time
             * @description When it happened. For a game whose time ran out, that is its deadline.
             */
            occurredAt: string;
            /** @description The game's id. */
            gameId: string;
            /** @description The people in the game, host first. The computer has no id. */
            playerIds: string[];
            /** @description What the server called the match, if it made it. */
            tag?: string;
        };
        /** @description A turn has passed to a player, in a duel between people on a clock of 5 minutes or more. */
        TurnStarted: {
            /** @description The same in every repeat of this event. */
            eventId: string;
            /**
             * Format: date-time
             * @description When it happened. For a game whose time ran out, that is its deadline.
             */
            occurredAt: string;
            /** @description The game's id. */
            gameId: string;
            /** @description The game's version. Of two events, the higher is the later. */
            version: number;
            /** @description Who is to fire. */
            playerId: string;
            /** @description Who waits. */
            opponentId: string;
            /**
             * Format: date-time
             * @description When the turn runs out.
             */
            deadline: string;
            /** @description Whether that player had a socket open just now, so that a push can be skipped. */
            online?: boolean;
        };
        /** @description A game of any mode has ended. */
        GameFinished: {
            /** @description The same in every repeat of this event. */
            eventId: string;
            /**
             * Format: date-time
             * @description When it happened. For a game whose time ran out, that is its deadline.
             */
            occurredAt: string;
            /** @description The game's id. */
            gameId: string;
            /**
             * @description The kind of game.
             * @enum {string}
             */
            mode: "ten-shot" | "practice" | "duel";
            /** @description The people in the game, host first. The computer has no id. */
            playerIds: string[];
            /** @description Not in duels. Always 0 in practice. */
            score?: number;
            /** @description Not in duels. Whether the game counts towards the leaderboards. */
            ranked?: boolean;
            /** @description Duels only: `sunk`, `resigned`, `timeout` or `aborted`. */
            endedBy?: string;
            /** @description Why a duel was aborted, as in the game itself. */
            abortReason?: string;
            /** @description Who caused the abort, if one player alone did. */
            abortedById?: string;
            /** @description Duels only. Absent after an abort, and when the computer won. */
            winnerId?: string;
            /** @description Duels only. Whether it was played for ratings. An abort changes none. */
            rated?: boolean;
            /** @description Duels only. */
            rules?: components["schemas"]["Rules"];
            /** @description The id of the set that the rules came from. The server may have changed or removed it since. */
            ruleSet?: string;
            /** @description What the server called the match, if it made it. */
            tag?: string;
            /** @description The arena that the duel is played in. */
            arenaId?: string;
            /** @description Against the computer: `easy`, `medium` or `hard`. */
            level?: string;
            /** @description Duels only. How many shots each person fired, by their id. */
            shots?: {
                [key: string]: number;
            };
        };
        /** @description A season is over, and all its results have counted. Its ladders are final. */
        SeasonEnded: {
            /** @description The same in every repeat of this event. */
            eventId: string;
            /**
             * Format: date-time
             * @description When it happened. For a game whose time ran out, that is its deadline.
             */
            occurredAt: string;
            /** @description Such as `2027-01`. */
            seasonId: string;
            /**
             * Format: date-time
             * @description When the season began.
             */
            startsAt: string;
            /**
             * Format: date-time
             * @description When it ended.
             */
            endsAt: string;
            /** @description The ids of the rated rule sets. Each has a ladder for the season. */
            ruleSets: string[];
        };
        /** @description An arena is over, and all its results have counted. */
        ArenaFinished: {
            /** @description The same in every repeat of this event. */
            eventId: string;
            /**
             * Format: date-time
             * @description When it happened. For a game whose time ran out, that is its deadline.
             */
            occurredAt: string;
            /** @description The arena's id. */
            arenaId: string;
            /** @description The arena's name. */
            name: string;
            /** @description The id of its rule set. */
            ruleSet: string;
            /** @description How many players its standings hold. */
            players: number;
            /** @description The first ten entries, best first. The standings have any others who share the last of their ranks. */
            top: {
                /** @description Equal points share a rank. */
                rank: number;
                /** @description One for each win. */
                points: number;
                /** @description Games won. */
                won: number;
                /** @description Games lost. */
                lost: number;
                /** @description Whose result it is. */
                playerId: string;
            }[];
        };
        NewGameRequest: {
            /**
             * @description The kind of game.
             * @enum {string}
             */
            mode: "ten-shot" | "practice" | "duel";
            /** @description Ten-shot only: shows the fleet, and is not ranked. */
            debug?: boolean;
            /** @description Ten-shot only: fixes the fleet, and is not ranked. */
            seed?: string;
            /**
             * @description Needed for a duel.
             * @enum {string}
             */
            opponent?: "friend" | "anyone" | "computer";
            /**
             * @description The computer's. Default: `medium`.
             * @enum {string}
             */
            level?: "easy" | "medium" | "hard";
            /** @description Duels only. Default: those of the set `classic`. */
            rules?: components["schemas"]["RulesRequest"];
            /** @description How long to wait for `anyone`. Default: 120. A longer wait needs no presence, and cannot be rated. */
            waitSeconds?: number;
            /** @description Plays `anyone` for ratings, on a rated set. */
            rated?: boolean;
            /** @description Challenges this `friend`, in place of giving an invite. */
            playerId?: string;
            /** @description In place of `rules`: the id of a set from `GET /v1/rule-sets`. */
            ruleSet?: string;
            /** @description Gives a friend or the computer 60 s a turn in place of 3 days, unless the rules set the time. Turns of an hour or more are refused. */
            live?: boolean;
            /** @description Looks for `anyone` in this arena, which sets the rules and whether the duel is rated. */
            arenaId?: string;
        };
        GameList: {
            /** @description Newest first. */
            items: components["schemas"]["Game"][];
            /** @description Pass it as `cursor` to get the next page. Absent on the last one. */
            nextCursor?: string;
        };
        SaveRequest: {
            /** @description Up to 64 bytes. Leave it out to keep the last, or empty to remove it. */
            label?: string;
        };
        Score: {
            /** @description Points, which only ten-shot awards. */
            score: number;
            /** @description The ships that the caller has sunk. */
            sunk: components["schemas"]["SunkShip"][];
            /** @description By the caller. */
            shotsFired: number;
            /** @description Whether the game is over. */
            finished: boolean;
            /** @description Whether it counts towards the ten-shot boards. */
            ranked: boolean;
            /** @description For a finished ranked game: the player's all-time rank, from their best game. */
            rank?: number;
        };
        PatchOperation: {
            /**
             * @description What to do.
             * @enum {string}
             */
            op: "add" | "replace" | "remove";
            /** @description Where in the game, as a JSON Pointer. */
            path: string;
            /** @description The new value, unless it is a removal. */
            value?: unknown;
        };
        /** @description Send it first. Pushes start once `ready` answers it. */
        SocketHello: {
            /**
             * @description Which message this is.
             * @constant
             */
            type: "hello";
            /** @description Asks for a `patch` in place of the whole game, for each shot that does not end a duel. */
            patches?: boolean;
        };
        /** @description Send it after a minute of silence. `pong` answers it. */
        SocketPing: {
            /**
             * @description Which message this is.
             * @constant
             */
            type: "ping";
        };
        /** @description Pushes have started. Now fetch the games that you show. */
        SocketReady: {
            /**
             * @description Which message this is.
             * @constant
             */
            type: "ready";
        };
        /** @description The socket works. */
        SocketPong: {
            /**
             * @description Which message this is.
             * @constant
             */
            type: "pong";
        };
        /** @description One of the player's duels has changed. */
        SocketGame: {
            /**
             * @description Which message this is.
             * @constant
             */
            type: "game";
            /** @description The whole game. Of two copies, keep the higher `version`. */
            game: components["schemas"]["Game"];
        };
        /** @description A shot in a duel, for a socket whose hello asked for patches. */
        SocketPatch: {
            /**
             * @description Which message this is.
             * @constant
             */
            type: "patch";
            /** @description The duel's id. */
            gameId: string;
            /** @description The `version` that the patch applies to. */
            from: number;
            /** @description The new version. If yours is lower than this, and is not `from`, fetch the game. */
            version: number;
            /** @description A JSON Patch (RFC 6902) that turns that version into the new one. */
            patch: components["schemas"]["PatchOperation"][];
        };
        /** @description The player's friends or friend requests have changed. It needs revision 2. */
        SocketFriends: {
            /**
             * @description Which message this is.
             * @constant
             */
            type: "friends";
        };
        /** @description An opponent has sent an emote. It needs revision 2. */
        SocketEmote: {
            /**
             * @description Which message this is.
             * @constant
             */
            type: "emote";
            /** @description The duel's id. */
            gameId: string;
            /** @description As it was sent. Ignore one that you do not know. */
            emote: string;
        };
        /** @description A message was not understood. The socket stays open. */
        SocketError: {
            /**
             * @description Which message this is.
             * @constant
             */
            type: "error";
            /** @description As in a `Problem`. */
            code: string;
            /** @description The cause, for a person to read. */
            detail: string;
        };
        SocketTicket: {
            /** @description Opens one WebSocket, once. */
            url: string;
            /** @description When the socket is on the API's own server: the same URL, from the API's base. Prefer it behind a proxy. */
            path?: string;
            /**
             * Format: date-time
             * @description When the URL stops working, if it is unused.
             */
            expiresAt: string;
            /** @description For the Skip-Socket header. */
            socketId: string;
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
    getHealth: {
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
                    /**
                     * @example {
                     *       "status": "ok",
                     *       "version": "0.2.0"
                     *     }
                     */
                    "application/json": components["schemas"]["Health"];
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "maintenance": {
                     *         "message": "Back at 13:00 UTC.",
                     *         "since": "2026-01-05T12:00:00.000Z"
                     *       },
                     *       "minClient": {
                     *         "ios": "1.4.0"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Service"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "openapi": "3.1.0"
                     *     }
                     */
                    "application/json": Record<string, never>;
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    signUp: {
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
                /**
                 * @example {
                 *       "name": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["NameRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "8c2e51b7d04f4a19b3e6f027",
                     *         "name": "Ada"
                     *       },
                     *       "token": "8c2e51b7d04f4a19b3e6f027.example-secret"
                     *     }
                     */
                    "application/json": components["schemas"]["Credentials"];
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch`, `name-refused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    getMe: {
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
                    /**
                     * @example {
                     *       "id": "8c2e51b7d04f4a19b3e6f027",
                     *       "name": "Ada",
                     *       "hasRecoveryKey": true
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    deleteMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    renameMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["NameRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "8c2e51b7d04f4a19b3e6f027",
                     *       "name": "Ada",
                     *       "hasRecoveryKey": true
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `name-refused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    replaceToken: {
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
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "8c2e51b7d04f4a19b3e6f027",
                     *         "name": "Ada"
                     *       },
                     *       "token": "8c2e51b7d04f4a19b3e6f027.example-secret"
                     *     }
                     */
                    "application/json": components["schemas"]["Credentials"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    signIn: {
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
                /**
                 * @example {
                 *       "code": "K7QM3-XWD9R"
                 *     }
                 */
                "application/json": components["schemas"]["SignInRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "8c2e51b7d04f4a19b3e6f027",
                     *         "name": "Ada"
                     *       },
                     *       "token": "8c2e51b7d04f4a19b3e6f027.example-secret"
                     *     }
                     */
                    "application/json": components["schemas"]["Credentials"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `idempotency-mismatch`, `name-refused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    listSessions: {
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
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "3d9a61c7e0b25f48a7c1d903",
                     *           "createdAt": "2026-01-05T12:00:00.000Z",
                     *           "current": true
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["SessionList"];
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    signOut: {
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
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "K7QM3-XWD9R",
                     *       "expiresAt": "2026-01-05T12:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["LinkCode"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    createRecoveryKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "recoveryKey": "8C2E51-B7D04F-4A19B3-E6F027-K7QM3X-WD9RT2-HZ5BNV-48CGYP"
                     *     }
                     */
                    "application/json": components["schemas"]["RecoveryKey"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    listIdentities: {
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
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "provider": "google",
                     *           "linkedAt": "2026-01-05T12:00:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["IdentityList"];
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    linkIdentity: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "provider": "google",
                 *       "idToken": "header.claims.signature"
                 *     }
                 */
                "application/json": components["schemas"]["IdentityRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "provider": "google",
                     *       "linkedAt": "2026-01-05T12:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Identity"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `identity-taken` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    unlinkIdentity: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The identity provider's name on this server. */
                provider: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    exportMe: {
        parameters: {
            query?: {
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
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "8c2e51b7d04f4a19b3e6f027",
                     *         "name": "Ada",
                     *         "banned": false,
                     *         "suspended": false,
                     *         "nameLocked": false,
                     *         "hasRecoveryKey": true,
                     *         "rating": {
                     *           "value": 1662,
                     *           "deviation": 290.3,
                     *           "provisional": true,
                     *           "games": 1
                     *         },
                     *         "duelRecord": {
                     *           "played": 1,
                     *           "won": 1,
                     *           "lost": 0,
                     *           "streak": 1
                     *         },
                     *         "sessions": [
                     *           {
                     *             "id": "3d9a61c7e0b25f48a7c1d903",
                     *             "createdAt": "2026-01-05T12:00:00.000Z",
                     *             "current": true
                     *           }
                     *         ],
                     *         "identities": [
                     *           {
                     *             "provider": "google",
                     *             "linkedAt": "2026-01-05T12:00:00.000Z"
                     *           }
                     *         ],
                     *         "scores": []
                     *       },
                     *       "games": [
                     *         {
                     *           "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *           "version": 2,
                     *           "saved": false,
                     *           "createdAt": "2026-01-05T12:00:00.000Z",
                     *           "updatedAt": "2026-01-05T12:00:00.000Z",
                     *           "mode": "ten-shot",
                     *           "status": "playing",
                     *           "debug": false,
                     *           "ranked": true,
                     *           "grid": [
                     *             "--x-------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------"
                     *           ],
                     *           "shots": [
                     *             {
                     *               "row": 0,
                     *               "col": 2,
                     *               "result": "sunk",
                     *               "ship": {
                     *                 "name": "Battleship",
                     *                 "length": 4,
                     *                 "points": 4
                     *               }
                     *             }
                     *           ],
                     *           "shotsLeft": 9,
                     *           "score": 4,
                     *           "sunk": [
                     *             {
                     *               "name": "Battleship",
                     *               "length": 4,
                     *               "points": 4
                     *             }
                     *           ],
                     *           "commitment": "a4595a79cc5beb211c3406efaeebf38b7365aa9d5ce2e592c3d381f801444aac"
                     *         }
                     *       ],
                     *       "blocks": [
                     *         {
                     *           "id": "b41f09e6d2c8437a95e0c3d1",
                     *           "name": "Bob",
                     *           "blockedAt": "2026-01-05T12:00:00.000Z"
                     *         }
                     *       ],
                     *       "reports": [
                     *         {
                     *           "id": "6a0c3e95f1b7482dc4e8a7b2",
                     *           "playerId": "b41f09e6d2c8437a95e0c3d1",
                     *           "reason": "stalling",
                     *           "note": "Lets the clock run down on every turn.",
                     *           "createdAt": "2026-01-05T12:00:00.000Z"
                     *         }
                     *       ],
                     *       "ratings": [
                     *         {
                     *           "gameId": "5f1d7c0e9b3a48d2a6c4e810",
                     *           "rating": 1662,
                     *           "change": 162,
                     *           "won": true,
                     *           "endedAt": "2026-01-05T12:00:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ExportPage"];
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "key": "settings",
                     *           "value": {
                     *             "sound": false,
                     *             "theme": "dark"
                     *           },
                     *           "version": 1,
                     *           "public": false,
                     *           "etag": "\"7d20c5a1e94b36f08c1da2e5\""
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["DataList"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path: {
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
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "key": "settings",
                     *       "value": {
                     *         "sound": false,
                     *         "theme": "dark"
                     *       },
                     *       "version": 1,
                     *       "public": false,
                     *       "etag": "\"7d20c5a1e94b36f08c1da2e5\""
                     *     }
                     */
                    "application/json": components["schemas"]["DataItem"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
                /** @description A letter or a digit, and then up to 63 letters, digits, dots, - or _. */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "value": {
                 *         "sound": false,
                 *         "theme": "dark"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["DataRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "key": "settings",
                     *       "value": {
                     *         "sound": false,
                     *         "theme": "dark"
                     *       },
                     *       "version": 1,
                     *       "public": false,
                     *       "etag": "\"7d20c5a1e94b36f08c1da2e5\""
                     *     }
                     */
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
                /** @description A letter or a digit, and then up to 63 letters, digits, dots, - or _. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    listBlocks: {
        parameters: {
            query?: {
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
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "b41f09e6d2c8437a95e0c3d1",
                     *           "name": "Bob",
                     *           "blockedAt": "2026-01-05T12:00:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["BlockList"];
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    block: {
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
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    unblock: {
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
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    report: {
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
                /**
                 * @example {
                 *       "playerId": "b41f09e6d2c8437a95e0c3d1",
                 *       "reason": "stalling",
                 *       "note": "Lets the clock run down on every turn."
                 *     }
                 */
                "application/json": components["schemas"]["ReportRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "6a0c3e95f1b7482dc4e8a7b2",
                     *       "playerId": "b41f09e6d2c8437a95e0c3d1",
                     *       "reason": "stalling",
                     *       "note": "Lets the clock run down on every turn.",
                     *       "createdAt": "2026-01-05T12:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Report"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "b41f09e6d2c8437a95e0c3d1",
                     *           "name": "Bob",
                     *           "status": "friend",
                     *           "online": true
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["FriendList"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    addFriend: {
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
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    removeFriend: {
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
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    getPresence: {
        parameters: {
            query?: never;
            header?: {
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /**
                     * @example {
                     *       "online": true
                     *     }
                     */
                    "application/json": components["schemas"]["Presence"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `wrong-mode`, `not-started`, `game-over` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    sendEmote: {
        parameters: {
            query?: never;
            header?: {
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "emote": "good-luck"
                 *     }
                 */
                "application/json": components["schemas"]["EmoteRequest"];
            };
        };
        responses: {
            /** @description Success. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `wrong-mode`, `not-started` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    listGames: {
        parameters: {
            query?: {
                /** @description Only games of this mode. */
                mode?: "ten-shot" | "practice" | "duel";
                /** @description Only games with this status. */
                status?: "waiting" | "placing" | "playing" | "finished";
                /** @description Only games that the caller has, or has not, saved. */
                saved?: boolean;
                /** @description The most items on a page. A short page may still have a next one. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *           "version": 2,
                     *           "saved": false,
                     *           "createdAt": "2026-01-05T12:00:00.000Z",
                     *           "updatedAt": "2026-01-05T12:00:00.000Z",
                     *           "mode": "ten-shot",
                     *           "status": "playing",
                     *           "debug": false,
                     *           "ranked": true,
                     *           "grid": [
                     *             "--x-------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------"
                     *           ],
                     *           "shots": [
                     *             {
                     *               "row": 0,
                     *               "col": 2,
                     *               "result": "sunk",
                     *               "ship": {
                     *                 "name": "Battleship",
                     *                 "length": 4,
                     *                 "points": 4
                     *               }
                     *             }
                     *           ],
                     *           "shotsLeft": 9,
                     *           "score": 4,
                     *           "sunk": [
                     *             {
                     *               "name": "Battleship",
                     *               "length": 4,
                     *               "points": 4
                     *             }
                     *           ],
                     *           "commitment": "a4595a79cc5beb211c3406efaeebf38b7365aa9d5ce2e592c3d381f801444aac"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["GameList"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "mode": "ten-shot"
                 *     }
                 */
                "application/json": components["schemas"]["NewGameRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *       "version": 1,
                     *       "saved": false,
                     *       "createdAt": "2026-01-05T12:00:00.000Z",
                     *       "updatedAt": "2026-01-05T12:00:00.000Z",
                     *       "mode": "ten-shot",
                     *       "status": "playing",
                     *       "debug": false,
                     *       "ranked": true,
                     *       "grid": [
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "shots": [],
                     *       "shotsLeft": 10,
                     *       "score": 0,
                     *       "sunk": [],
                     *       "commitment": "a4595a79cc5beb211c3406efaeebf38b7365aa9d5ce2e592c3d381f801444aac"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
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
            /** @description `forbidden`, `suspended`, `identity-required` */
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
            /** @description `conflict`, `arena-closed`, `limit-reached` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    getGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *       "version": 2,
                     *       "saved": false,
                     *       "createdAt": "2026-01-05T12:00:00.000Z",
                     *       "updatedAt": "2026-01-05T12:00:00.000Z",
                     *       "mode": "ten-shot",
                     *       "status": "playing",
                     *       "debug": false,
                     *       "ranked": true,
                     *       "grid": [
                     *         "--x-------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "shots": [
                     *         {
                     *           "row": 0,
                     *           "col": 2,
                     *           "result": "sunk",
                     *           "ship": {
                     *             "name": "Battleship",
                     *             "length": 4,
                     *             "points": 4
                     *           }
                     *         }
                     *       ],
                     *       "shotsLeft": 9,
                     *       "score": 4,
                     *       "sunk": [
                     *         {
                     *           "name": "Battleship",
                     *           "length": 4,
                     *           "points": 4
                     *         }
                     *       ],
                     *       "commitment": "a4595a79cc5beb211c3406efaeebf38b7365aa9d5ce2e592c3d381f801444aac"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    deleteGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `already-started`, `game-over` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    saveGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "label": "Lunch break"
                 *     }
                 */
                "application/json": components["schemas"]["SaveRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *       "version": 2,
                     *       "saved": true,
                     *       "createdAt": "2026-01-05T12:00:00.000Z",
                     *       "updatedAt": "2026-01-05T12:00:00.000Z",
                     *       "mode": "ten-shot",
                     *       "status": "playing",
                     *       "debug": false,
                     *       "ranked": true,
                     *       "grid": [
                     *         "--x-------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "shots": [
                     *         {
                     *           "row": 0,
                     *           "col": 2,
                     *           "result": "sunk",
                     *           "ship": {
                     *             "name": "Battleship",
                     *             "length": 4,
                     *             "points": 4
                     *           }
                     *         }
                     *       ],
                     *       "shotsLeft": 9,
                     *       "score": 4,
                     *       "sunk": [
                     *         {
                     *           "name": "Battleship",
                     *           "length": 4,
                     *           "points": 4
                     *         }
                     *       ],
                     *       "commitment": "a4595a79cc5beb211c3406efaeebf38b7365aa9d5ce2e592c3d381f801444aac",
                     *       "label": "Lunch break"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    unsaveGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /**
                     * @example {
                     *       "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *       "version": 2,
                     *       "saved": false,
                     *       "createdAt": "2026-01-05T12:00:00.000Z",
                     *       "updatedAt": "2026-01-05T12:00:00.000Z",
                     *       "mode": "ten-shot",
                     *       "status": "playing",
                     *       "debug": false,
                     *       "ranked": true,
                     *       "grid": [
                     *         "--x-------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "shots": [
                     *         {
                     *           "row": 0,
                     *           "col": 2,
                     *           "result": "sunk",
                     *           "ship": {
                     *             "name": "Battleship",
                     *             "length": 4,
                     *             "points": 4
                     *           }
                     *         }
                     *       ],
                     *       "shotsLeft": 9,
                     *       "score": 4,
                     *       "sunk": [
                     *         {
                     *           "name": "Battleship",
                     *           "length": 4,
                     *           "points": 4
                     *         }
                     *       ],
                     *       "commitment": "a4595a79cc5beb211c3406efaeebf38b7365aa9d5ce2e592c3d381f801444aac"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    getScore: {
        parameters: {
            query?: never;
            header?: {
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /**
                     * @example {
                     *       "score": 0,
                     *       "sunk": [],
                     *       "shotsFired": 1,
                     *       "finished": false,
                     *       "ranked": true
                     *     }
                     */
                    "application/json": components["schemas"]["Score"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    shareGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /**
                     * @example {
                     *       "code": "5f1d7c0e9b3a48d2a6c4e8109c41e07b5d2a83f6"
                     *     }
                     */
                    "application/json": components["schemas"]["Share"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    unshareGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    getSharedGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path: {
                /** @description The code of the invite, or of the shared game. */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "mode": "ten-shot",
                     *       "status": "playing",
                     *       "ranked": true,
                     *       "players": [
                     *         {
                     *           "id": "8c2e51b7d04f4a19b3e6f027",
                     *           "name": "Ada",
                     *           "grid": [
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------",
                     *             "----------"
                     *           ],
                     *           "shots": [],
                     *           "score": 0
                     *         }
                     *       ],
                     *       "version": 1,
                     *       "rated": false,
                     *       "createdAt": "2026-01-05T12:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["SharedGame"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    placeShip: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "row": 2,
                 *       "col": 3,
                 *       "length": 3,
                 *       "horizontal": true
                 *     }
                 */
                "application/json": components["schemas"]["Ship"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *       "version": 2,
                     *       "saved": false,
                     *       "createdAt": "2026-01-05T12:00:00.000Z",
                     *       "updatedAt": "2026-01-05T12:00:00.000Z",
                     *       "mode": "practice",
                     *       "status": "placing",
                     *       "debug": false,
                     *       "ranked": false,
                     *       "grid": [
                     *         "----------",
                     *         "----------",
                     *         "---bbb----",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "shots": [],
                     *       "sunk": [],
                     *       "fleet": [
                     *         {
                     *           "row": 2,
                     *           "col": 3,
                     *           "length": 3,
                     *           "horizontal": true
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `wrong-mode`, `game-over`, `not-started`, `already-started` */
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
            /** @description `idempotency-mismatch`, `off-board`, `overlap`, `touching`, `wrong-length` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    startGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /**
                     * @example {
                     *       "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *       "version": 3,
                     *       "saved": false,
                     *       "createdAt": "2026-01-05T12:00:00.000Z",
                     *       "updatedAt": "2026-01-05T12:00:00.000Z",
                     *       "mode": "practice",
                     *       "status": "playing",
                     *       "debug": false,
                     *       "ranked": false,
                     *       "grid": [
                     *         "----------",
                     *         "----------",
                     *         "---bbb----",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "shots": [],
                     *       "sunk": [],
                     *       "commitment": "41dc62684aeef8221e3bb0505b94a567563d297109fd9710186dca7e351c5a37",
                     *       "fleet": [
                     *         {
                     *           "row": 2,
                     *           "col": 3,
                     *           "length": 3,
                     *           "horizontal": true
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `wrong-mode`, `game-over`, `not-started`, `already-started`, `fleet-incomplete` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    fire: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description A ticket's `socketId`. That socket is not pushed the game, which is in this answer. */
                "Skip-Socket"?: string;
                /** @description The length of `shots` when the player aimed. If it has changed, the answer is `not-your-turn`. */
                "Shots-Before"?: number;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "row": 0,
                 *       "col": 2
                 *     }
                 */
                "application/json": components["schemas"]["Square"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "result": "sunk",
                     *       "ship": {
                     *         "name": "Battleship",
                     *         "length": 4,
                     *         "points": 4
                     *       },
                     *       "game": {
                     *         "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *         "version": 2,
                     *         "saved": false,
                     *         "createdAt": "2026-01-05T12:00:00.000Z",
                     *         "updatedAt": "2026-01-05T12:00:00.000Z",
                     *         "mode": "ten-shot",
                     *         "status": "playing",
                     *         "debug": false,
                     *         "ranked": true,
                     *         "grid": [
                     *           "--x-------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------"
                     *         ],
                     *         "shots": [
                     *           {
                     *             "row": 0,
                     *             "col": 2,
                     *             "result": "sunk",
                     *             "ship": {
                     *               "name": "Battleship",
                     *               "length": 4,
                     *               "points": 4
                     *             }
                     *           }
                     *         ],
                     *         "shotsLeft": 9,
                     *         "score": 4,
                     *         "sunk": [
                     *           {
                     *             "name": "Battleship",
                     *             "length": 4,
                     *             "points": 4
                     *           }
                     *         ],
                     *         "commitment": "a4595a79cc5beb211c3406efaeebf38b7365aa9d5ce2e592c3d381f801444aac"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["ShotOutcome"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `wrong-mode`, `game-over`, `not-started`, `not-your-turn`, `already-fired` */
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
            /** @description `idempotency-mismatch`, `off-board` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    placeFleet: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ships": [
                 *         {
                 *           "row": 2,
                 *           "col": 3,
                 *           "length": 3,
                 *           "horizontal": true
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["FleetRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *       "version": 3,
                     *       "saved": false,
                     *       "createdAt": "2026-01-05T12:00:00.000Z",
                     *       "updatedAt": "2026-01-05T12:00:00.000Z",
                     *       "mode": "duel",
                     *       "status": "placing",
                     *       "debug": false,
                     *       "ranked": false,
                     *       "rules": {
                     *         "fleet": [
                     *           3
                     *         ],
                     *         "touching": true,
                     *         "extraShot": false,
                     *         "salvo": true,
                     *         "turnSeconds": 259200,
                     *         "size": 10
                     *       },
                     *       "joined": {
                     *         "you": true,
                     *         "opponent": true
                     *       },
                     *       "ready": {
                     *         "you": false,
                     *         "opponent": false
                     *       },
                     *       "first": "you",
                     *       "deadline": "2026-01-08T12:00:00.000Z",
                     *       "grid": [
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "shots": [],
                     *       "sunk": [],
                     *       "ownGrid": [
                     *         "----------",
                     *         "----------",
                     *         "---bbb----",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "ownFleet": [
                     *         {
                     *           "row": 2,
                     *           "col": 3,
                     *           "length": 3,
                     *           "horizontal": true
                     *         }
                     *       ],
                     *       "incoming": []
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `wrong-mode`, `game-over`, `not-started`, `already-started`, `fleet-incomplete` */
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
            /** @description `idempotency-mismatch`, `off-board`, `overlap`, `touching`, `wrong-length` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    fireSalvo: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description A ticket's `socketId`. That socket is not pushed the game, which is in this answer. */
                "Skip-Socket"?: string;
                /** @description The length of `shots` when the player aimed. If it has changed, the answer is `not-your-turn`. */
                "Shots-Before"?: number;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "shots": [
                 *         {
                 *           "row": 0,
                 *           "col": 2
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["SalvoRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "results": [
                     *         {
                     *           "row": 0,
                     *           "col": 2,
                     *           "result": "miss"
                     *         }
                     *       ],
                     *       "game": {
                     *         "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *         "version": 7,
                     *         "saved": false,
                     *         "createdAt": "2026-01-05T12:00:00.000Z",
                     *         "updatedAt": "2026-01-05T12:00:00.000Z",
                     *         "mode": "duel",
                     *         "status": "playing",
                     *         "debug": false,
                     *         "ranked": false,
                     *         "rules": {
                     *           "fleet": [
                     *             3
                     *           ],
                     *           "touching": true,
                     *           "extraShot": false,
                     *           "salvo": true,
                     *           "turnSeconds": 259200,
                     *           "size": 10
                     *         },
                     *         "joined": {
                     *           "you": true,
                     *           "opponent": true
                     *         },
                     *         "ready": {
                     *           "you": true,
                     *           "opponent": true
                     *         },
                     *         "first": "you",
                     *         "turn": "opponent",
                     *         "salvoSize": 1,
                     *         "deadline": "2026-01-08T12:00:00.000Z",
                     *         "grid": [
                     *           "--m-------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------"
                     *         ],
                     *         "shots": [
                     *           {
                     *             "row": 0,
                     *             "col": 2,
                     *             "result": "miss"
                     *           }
                     *         ],
                     *         "sunk": [],
                     *         "commitment": "31e46168c42e211b265ffad5ec77e1718f572570db0a186982ab87252df74df8",
                     *         "ownGrid": [
                     *           "----------",
                     *           "----------",
                     *           "---bbb----",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------",
                     *           "----------"
                     *         ],
                     *         "ownFleet": [
                     *           {
                     *             "row": 2,
                     *             "col": 3,
                     *             "length": 3,
                     *             "horizontal": true
                     *           }
                     *         ],
                     *         "ownCommitment": "db48d5cd53dad3dff7d3b26e38ea5115880a53c3d2b6d36fb853cfb58d7d0f97",
                     *         "incoming": []
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["SalvoOutcome"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `wrong-mode`, `game-over`, `not-started`, `not-your-turn`, `already-fired` */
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
            /** @description `idempotency-mismatch`, `off-board`, `wrong-length` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    resign: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description The game's `deadline` when the player chose to leave. If it has changed, or a shot has been fired, the answer is `already-started`. */
                "Abort-If-Deadline"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /**
                     * @example {
                     *       "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *       "version": 8,
                     *       "saved": false,
                     *       "createdAt": "2026-01-05T12:00:00.000Z",
                     *       "updatedAt": "2026-01-05T12:00:00.000Z",
                     *       "mode": "duel",
                     *       "status": "finished",
                     *       "debug": false,
                     *       "ranked": false,
                     *       "rules": {
                     *         "fleet": [
                     *           3
                     *         ],
                     *         "touching": true,
                     *         "extraShot": false,
                     *         "salvo": true,
                     *         "turnSeconds": 259200,
                     *         "size": 10
                     *       },
                     *       "joined": {
                     *         "you": true,
                     *         "opponent": true
                     *       },
                     *       "ready": {
                     *         "you": true,
                     *         "opponent": true
                     *       },
                     *       "first": "you",
                     *       "winner": "opponent",
                     *       "endedBy": "resigned",
                     *       "grid": [
                     *         "--m-------",
                     *         "----------",
                     *         "--------b-",
                     *         "--------b-",
                     *         "--------b-",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "shots": [
                     *         {
                     *           "row": 0,
                     *           "col": 2,
                     *           "result": "miss"
                     *         }
                     *       ],
                     *       "sunk": [],
                     *       "commitment": "2d75fb50152b3ad07efb5412f10125e847ca6708d6ce21a5c55acbc4106bd633",
                     *       "fleet": [
                     *         {
                     *           "row": 2,
                     *           "col": 8,
                     *           "length": 3,
                     *           "horizontal": false
                     *         }
                     *       ],
                     *       "salt": "c97e1b870c5b739ece37c09b6ca94fe2",
                     *       "ownGrid": [
                     *         "----------",
                     *         "----------",
                     *         "---bbb----",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "ownFleet": [
                     *         {
                     *           "row": 2,
                     *           "col": 3,
                     *           "length": 3,
                     *           "horizontal": true
                     *         }
                     *       ],
                     *       "ownCommitment": "73a0f50067a4b060b804ca4c197cacc1ca793ec26afda449a5380fff6a381704",
                     *       "incoming": []
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `wrong-mode`, `game-over`, `already-started` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    getInbox: {
        parameters: {
            query?: {
                /** @description The most items on a page. A short page may still have a next one. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *           "version": 2,
                     *           "status": "placing",
                     *           "opponent": {
                     *             "id": "8c2e51b7d04f4a19b3e6f027",
                     *             "name": "Ada"
                     *           },
                     *           "rules": {
                     *             "fleet": [
                     *               3
                     *             ],
                     *             "touching": true,
                     *             "extraShot": false,
                     *             "salvo": true,
                     *             "turnSeconds": 259200,
                     *             "size": 10
                     *           },
                     *           "deadline": "2026-01-08T12:00:00.000Z",
                     *           "needsYou": true
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Inbox"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    joinGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "invite": "K7QM3XWD"
                 *     }
                 */
                "application/json": components["schemas"]["JoinRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *       "version": 2,
                     *       "saved": false,
                     *       "createdAt": "2026-01-05T12:00:00.000Z",
                     *       "updatedAt": "2026-01-05T12:00:00.000Z",
                     *       "mode": "duel",
                     *       "status": "placing",
                     *       "debug": false,
                     *       "ranked": false,
                     *       "rules": {
                     *         "fleet": [
                     *           3
                     *         ],
                     *         "touching": true,
                     *         "extraShot": false,
                     *         "salvo": true,
                     *         "turnSeconds": 259200,
                     *         "size": 10
                     *       },
                     *       "joined": {
                     *         "you": true,
                     *         "opponent": true
                     *       },
                     *       "ready": {
                     *         "you": false,
                     *         "opponent": false
                     *       },
                     *       "first": "you",
                     *       "deadline": "2026-01-08T12:00:00.000Z",
                     *       "grid": [
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "shots": [],
                     *       "sunk": [],
                     *       "ownGrid": [
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "ownFleet": [],
                     *       "incoming": []
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    previewInvite: {
        parameters: {
            query?: never;
            header?: {
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
            path: {
                /** @description The code of the invite, or of the shared game. */
                code: string;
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
                    /**
                     * @example {
                     *       "host": {
                     *         "name": "Ada"
                     *       },
                     *       "rules": {
                     *         "fleet": [
                     *           3
                     *         ],
                     *         "touching": true,
                     *         "extraShot": false,
                     *         "salvo": true,
                     *         "turnSeconds": 259200,
                     *         "size": 10
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["InvitePreview"];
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    accept: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /**
                     * @example {
                     *       "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *       "version": 2,
                     *       "saved": false,
                     *       "createdAt": "2026-01-05T12:00:00.000Z",
                     *       "updatedAt": "2026-01-05T12:00:00.000Z",
                     *       "mode": "duel",
                     *       "status": "placing",
                     *       "debug": false,
                     *       "ranked": false,
                     *       "rules": {
                     *         "fleet": [
                     *           3
                     *         ],
                     *         "touching": true,
                     *         "extraShot": false,
                     *         "salvo": true,
                     *         "turnSeconds": 259200,
                     *         "size": 10
                     *       },
                     *       "joined": {
                     *         "you": true,
                     *         "opponent": true
                     *       },
                     *       "ready": {
                     *         "you": false,
                     *         "opponent": false
                     *       },
                     *       "first": "you",
                     *       "deadline": "2026-01-08T12:00:00.000Z",
                     *       "grid": [
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "shots": [],
                     *       "sunk": [],
                     *       "ownGrid": [
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "ownFleet": [],
                     *       "incoming": []
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `wrong-mode`, `game-over`, `not-your-turn` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    rematch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the call safe to repeat: a repeat changes nothing, and gets the same result. */
                "Idempotency-Key"?: string;
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /**
                     * @example {
                     *       "id": "5f1d7c0e9b3a48d2a6c4e810",
                     *       "version": 1,
                     *       "saved": false,
                     *       "createdAt": "2026-01-05T12:00:00.000Z",
                     *       "updatedAt": "2026-01-05T12:00:00.000Z",
                     *       "mode": "duel",
                     *       "status": "waiting",
                     *       "debug": false,
                     *       "ranked": false,
                     *       "rules": {
                     *         "fleet": [
                     *           3
                     *         ],
                     *         "touching": true,
                     *         "extraShot": false,
                     *         "salvo": true,
                     *         "turnSeconds": 259200,
                     *         "size": 10
                     *       },
                     *       "joined": {
                     *         "you": true,
                     *         "opponent": false
                     *       },
                     *       "ready": {
                     *         "you": false,
                     *         "opponent": false
                     *       },
                     *       "first": "you",
                     *       "deadline": "2026-01-12T12:00:00.000Z",
                     *       "grid": [
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "shots": [],
                     *       "sunk": [],
                     *       "ownGrid": [
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------",
                     *         "----------"
                     *       ],
                     *       "ownFleet": [],
                     *       "incoming": []
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `conflict`, `wrong-mode`, `game-over`, `not-started`, `not-finished` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    listRuleSets: {
        parameters: {
            query?: never;
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "classic",
                     *           "title": "Classic",
                     *           "rules": {
                     *             "fleet": [
                     *               5,
                     *               4,
                     *               3,
                     *               3,
                     *               2
                     *             ],
                     *             "touching": true,
                     *             "extraShot": false,
                     *             "salvo": false,
                     *             "size": 10
                     *           },
                     *           "rated": true
                     *         },
                     *         {
                     *           "id": "salvo",
                     *           "title": "Salvo",
                     *           "rules": {
                     *             "fleet": [
                     *               5,
                     *               4,
                     *               3,
                     *               3,
                     *               2
                     *             ],
                     *             "touching": true,
                     *             "extraShot": false,
                     *             "salvo": true,
                     *             "size": 10
                     *           },
                     *           "rated": false
                     *         },
                     *         {
                     *           "id": "seaBattle",
                     *           "title": "Sea Battle",
                     *           "rules": {
                     *             "fleet": [
                     *               4,
                     *               3,
                     *               3,
                     *               2,
                     *               2,
                     *               2,
                     *               1,
                     *               1,
                     *               1,
                     *               1
                     *             ],
                     *             "touching": false,
                     *             "extraShot": true,
                     *             "salvo": false,
                     *             "size": 10
                     *           },
                     *           "rated": false
                     *         },
                     *         {
                     *           "id": "quick",
                     *           "title": "Quick",
                     *           "rules": {
                     *             "fleet": [
                     *               4,
                     *               3,
                     *               2,
                     *               2
                     *             ],
                     *             "touching": true,
                     *             "extraShot": false,
                     *             "salvo": false,
                     *             "size": 8,
                     *             "clock": {
                     *               "seconds": 90,
                     *               "increment": 2
                     *             }
                     *           },
                     *           "rated": true
                     *         },
                     *         {
                     *           "id": "grand",
                     *           "title": "Grand",
                     *           "rules": {
                     *             "fleet": [
                     *               6,
                     *               5,
                     *               4,
                     *               3,
                     *               3,
                     *               2
                     *             ],
                     *             "touching": true,
                     *             "extraShot": false,
                     *             "salvo": false,
                     *             "size": 12
                     *           },
                     *           "rated": false
                     *         }
                     *       ],
                     *       "customRules": true
                     *     }
                     */
                    "application/json": components["schemas"]["RuleSetList"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    createSocketTicket: {
        parameters: {
            query?: never;
            header?: {
                /** @description Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks. */
                "Api-Revision"?: number;
            };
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
                    /**
                     * @example {
                     *       "url": "wss://sockets.example.com/live?ticket=example",
                     *       "expiresAt": "2026-01-05T12:00:00.000Z",
                     *       "socketId": "0b7e4c1a92d35f68e1a4c7d0"
                     *     }
                     */
                    "application/json": components["schemas"]["SocketTicket"];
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    getLeaderboard: {
        parameters: {
            query?: {
                /** @description All time, an ISO week or a day, in UTC. */
                period?: "all" | "week" | "day";
                /** @description Any day, as YYYY-MM-DD, of a past week or day. */
                date?: string;
                /** @description The most items on a page. A short page may still have a next one. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Makes a board of these players alone, ranked among themselves. */
                players?: string[];
                /** @description Makes a board of the caller and their friends. It needs a token. */
                friends?: boolean;
            };
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description Always `ten-shot`. */
                board: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "rank": 1,
                     *           "player": {
                     *             "id": "8c2e51b7d04f4a19b3e6f027",
                     *             "name": "Ada"
                     *           },
                     *           "score": 24,
                     *           "shots": 10,
                     *           "achievedAt": "2026-01-05T12:00:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Leaderboard"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    getStanding: {
        parameters: {
            query?: {
                /** @description All time, an ISO week or a day, in UTC. */
                period?: "all" | "week" | "day";
                /** @description Any day, as YYYY-MM-DD, of a past week or day. */
                date?: string;
                /** @description How many neighbours to give on each side. */
                around?: number;
            };
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description Always `ten-shot`. */
                board: string;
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
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "entry": {
                     *         "rank": 1,
                     *         "player": {
                     *           "id": "8c2e51b7d04f4a19b3e6f027",
                     *           "name": "Ada"
                     *         },
                     *         "score": 24,
                     *         "shots": 10,
                     *         "achievedAt": "2026-01-05T12:00:00.000Z"
                     *       },
                     *       "total": 1,
                     *       "above": [],
                     *       "below": []
                     *     }
                     */
                    "application/json": components["schemas"]["Standing"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
                /** @description Makes a board of these players alone, ranked among themselves. */
                players?: string[];
                /** @description Makes a board of the caller and their friends. It needs a token. */
                friends?: boolean;
            };
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "rank": 1,
                     *           "player": {
                     *             "id": "8c2e51b7d04f4a19b3e6f027",
                     *             "name": "Ada"
                     *           },
                     *           "rating": 1843,
                     *           "games": 52
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Ladder"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    getLadderStanding: {
        parameters: {
            query?: {
                /** @description The id of a rated rule set. Default: `classic`. */
                ruleSet?: string;
                /** @description A season's id, or `current`. Default: the ladder that never ends. */
                season?: string;
                /** @description How many neighbours to give on each side. */
                around?: number;
            };
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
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
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "entry": {
                     *         "rank": 1,
                     *         "player": {
                     *           "id": "8c2e51b7d04f4a19b3e6f027",
                     *           "name": "Ada"
                     *         },
                     *         "rating": 1843,
                     *         "games": 52
                     *       },
                     *       "total": 1,
                     *       "above": [],
                     *       "below": []
                     *     }
                     */
                    "application/json": components["schemas"]["LadderStanding"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    listSeasons: {
        parameters: {
            query?: never;
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "2026-01",
                     *           "startsAt": "2026-01-01T00:00:00.000Z",
                     *           "endsAt": "2026-02-01T00:00:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["SeasonList"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "019b8e3c2c807d41c09e5ab2",
                     *           "name": "Monday arena",
                     *           "ruleSet": "quick",
                     *           "rated": false,
                     *           "minGames": 0,
                     *           "startsAt": "2026-01-05T12:00:00.000Z",
                     *           "endsAt": "2026-01-05T13:00:00.000Z",
                     *           "status": "running",
                     *           "players": 1
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ArenaList"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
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
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b8e3c2c807d41c09e5ab2",
                     *       "name": "Monday arena",
                     *       "ruleSet": "quick",
                     *       "rated": false,
                     *       "minGames": 0,
                     *       "startsAt": "2026-01-05T12:00:00.000Z",
                     *       "endsAt": "2026-01-05T13:00:00.000Z",
                     *       "status": "running",
                     *       "players": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Arena"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
                /** @description Makes a board of these players alone, ranked among themselves. */
                players?: string[];
                /** @description Makes a board of the caller and their friends. It needs a token. */
                friends?: boolean;
            };
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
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
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "rank": 1,
                     *           "player": {
                     *             "id": "8c2e51b7d04f4a19b3e6f027",
                     *             "name": "Ada"
                     *           },
                     *           "points": 3,
                     *           "won": 3,
                     *           "lost": 1
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": components["schemas"]["ArenaStandings"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `forbidden`, `suspended` */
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
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    getArenaStanding: {
        parameters: {
            query?: {
                /** @description How many neighbours to give on each side. */
                around?: number;
            };
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The id of the game, the player, the session, the report or the arena. */
                id: string;
                /** @description The player's id. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "entry": {
                     *         "rank": 1,
                     *         "player": {
                     *           "id": "8c2e51b7d04f4a19b3e6f027",
                     *           "name": "Ada"
                     *         },
                     *         "points": 3,
                     *         "won": 3,
                     *         "lost": 1
                     *       },
                     *       "total": 1,
                     *       "above": [],
                     *       "below": []
                     *     }
                     */
                    "application/json": components["schemas"]["ArenaStanding"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    getProfile: {
        parameters: {
            query?: never;
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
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
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "8c2e51b7d04f4a19b3e6f027",
                     *       "name": "Ada",
                     *       "rating": {
                     *         "value": 1662,
                     *         "deviation": 290.3,
                     *         "provisional": true,
                     *         "games": 1
                     *       },
                     *       "duels": {
                     *         "played": 1,
                     *         "won": 1,
                     *         "lost": 0,
                     *         "streak": 1
                     *       },
                     *       "tenShot": {
                     *         "score": 24,
                     *         "shots": 10
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
            header?: {
                /** @description An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new. */
                "If-None-Match"?: string;
            };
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
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "gameId": "5f1d7c0e9b3a48d2a6c4e810",
                     *           "rating": 1662,
                     *           "change": 162,
                     *           "won": true,
                     *           "endedAt": "2026-01-05T12:00:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["RatedGameList"];
                };
            };
            /** @description Not modified. */
            304: {
                headers: {
                    /** @description For If-None-Match. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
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
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `upgrade-required` */
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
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
    onPlayerCreated: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The same for every event.
                     * @constant
                     */
                    source: "battleship";
                    /**
                     * @description Which event this is.
                     * @constant
                     */
                    "detail-type": "player.created";
                    /** @description What happened. */
                    detail: components["schemas"]["PlayerCreated"];
                };
            };
        };
        responses: {
            /** @description Taken. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The local server tries again. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onPlayerSeen: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The same for every event.
                     * @constant
                     */
                    source: "battleship";
                    /**
                     * @description Which event this is.
                     * @constant
                     */
                    "detail-type": "player.seen";
                    /** @description What happened. */
                    detail: components["schemas"]["PlayerSeen"];
                };
            };
        };
        responses: {
            /** @description Taken. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The local server tries again. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onPlayerDeleted: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The same for every event.
                     * @constant
                     */
                    source: "battleship";
                    /**
                     * @description Which event this is.
                     * @constant
                     */
                    "detail-type": "player.deleted";
                    /** @description What happened. */
                    detail: components["schemas"]["PlayerDeleted"];
                };
            };
        };
        responses: {
            /** @description Taken. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The local server tries again. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onPlayerReported: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The same for every event.
                     * @constant
                     */
                    source: "battleship";
                    /**
                     * @description Which event this is.
                     * @constant
                     */
                    "detail-type": "player.reported";
                    /** @description What happened. */
                    detail: components["schemas"]["PlayerReported"];
                };
            };
        };
        responses: {
            /** @description Taken. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The local server tries again. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onFriendRequested: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The same for every event.
                     * @constant
                     */
                    source: "battleship";
                    /**
                     * @description Which event this is.
                     * @constant
                     */
                    "detail-type": "friend.requested";
                    /** @description What happened. */
                    detail: components["schemas"]["FriendRequested"];
                };
            };
        };
        responses: {
            /** @description Taken. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The local server tries again. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onDuelOffered: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The same for every event.
                     * @constant
                     */
                    source: "battleship";
                    /**
                     * @description Which event this is.
                     * @constant
                     */
                    "detail-type": "duel.offered";
                    /** @description What happened. */
                    detail: components["schemas"]["DuelOffered"];
                };
            };
        };
        responses: {
            /** @description Taken. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The local server tries again. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onDuelJoined: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The same for every event.
                     * @constant
                     */
                    source: "battleship";
                    /**
                     * @description Which event this is.
                     * @constant
                     */
                    "detail-type": "duel.joined";
                    /** @description What happened. */
                    detail: components["schemas"]["DuelJoined"];
                };
            };
        };
        responses: {
            /** @description Taken. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The local server tries again. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onTurnStarted: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The same for every event.
                     * @constant
                     */
                    source: "battleship";
                    /**
                     * @description Which event this is.
                     * @constant
                     */
                    "detail-type": "turn.started";
                    /** @description What happened. */
                    detail: components["schemas"]["TurnStarted"];
                };
            };
        };
        responses: {
            /** @description Taken. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The local server tries again. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onGameFinished: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The same for every event.
                     * @constant
                     */
                    source: "battleship";
                    /**
                     * @description Which event this is.
                     * @constant
                     */
                    "detail-type": "game.finished";
                    /** @description What happened. */
                    detail: components["schemas"]["GameFinished"];
                };
            };
        };
        responses: {
            /** @description Taken. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The local server tries again. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onSeasonEnded: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The same for every event.
                     * @constant
                     */
                    source: "battleship";
                    /**
                     * @description Which event this is.
                     * @constant
                     */
                    "detail-type": "season.ended";
                    /** @description What happened. */
                    detail: components["schemas"]["SeasonEnded"];
                };
            };
        };
        responses: {
            /** @description Taken. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The local server tries again. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onArenaFinished: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The same for every event.
                     * @constant
                     */
                    source: "battleship";
                    /**
                     * @description Which event this is.
                     * @constant
                     */
                    "detail-type": "arena.finished";
                    /** @description What happened. */
                    detail: components["schemas"]["ArenaFinished"];
                };
            };
        };
        responses: {
            /** @description Taken. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The local server tries again. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onSocketMessage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description What the server sends. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["SocketReady"] | components["schemas"]["SocketPong"] | components["schemas"]["SocketGame"] | components["schemas"]["SocketPatch"] | components["schemas"]["SocketFriends"] | components["schemas"]["SocketEmote"] | components["schemas"]["SocketError"];
            };
        };
        responses: {
            /** @description What a client sends. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SocketHello"] | components["schemas"]["SocketPing"];
                };
            };
            /** @description A ticket that is used or lapsed does not open a socket. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
export type ProblemCode =
    | "invalid-request"
    | "unauthorized"
    | "suspended"
    | "identity-required"
    | "forbidden"
    | "not-found"
    | "method-not-allowed"
    | "already-fired"
    | "already-started"
    | "arena-closed"
    | "blocked"
    | "conflict"
    | "fleet-incomplete"
    | "game-over"
    | "identity-taken"
    | "limit-reached"
    | "no-result"
    | "not-finished"
    | "not-started"
    | "not-your-turn"
    | "wrong-mode"
    | "precondition-failed"
    | "too-large"
    | "idempotency-mismatch"
    | "name-refused"
    | "off-board"
    | "overlap"
    | "touching"
    | "wrong-length"
    | "upgrade-required"
    | "rate-limited"
    | "internal"
    | "maintenance"
    | "unavailable";
