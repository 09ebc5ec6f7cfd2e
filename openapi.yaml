openapi: 3.1.0
info:
  title: stribe
  version: 0.1.0
  description: 'Ask about a Connect Four position: its legal moves, who has won, and the exact score of
    every move. A search that runs out of time still answers 200, and says only what it proved.'
paths:
  /v1/position:
    get:
      operationId: get_position
      parameters:
      - name: position
        in: query
        description: The columns played, from 1 at the left, red first. Run together (`4453`, where `10`
          is column 10) or parted by commas, spaces, hyphens or semicolons. From 11 columns up they must
          be parted. At most 4096 characters.
        schema:
          type: string
          default: ''
        example: '55466554422442623'
      - name: board
        in: query
        description: Columns x rows, each 4 to 12, with columns x (rows + 1) at most 128.
        schema:
          type: string
          default: 7x6
        example: 7x6
      - name: connect
        in: query
        description: Discs in a line that win.
        schema:
          type: integer
          minimum: 3
          maximum: 6
          default: 4
      - name: prefill
        in: query
        description: Discs on the board before the first move.
        schema:
          enum:
          - none
          default: none
      - name: notation
        in: query
        description: '`zero-based` if columns count from 0, which is never guessed.'
        schema:
          enum:
          - auto
          - zero-based
          default: auto
      tags:
      - connect4
      summary: Legal moves, winner and threats, with no search
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Facts'
              examples:
                a win in one:
                  value:
                    position: '121212'
                    board: 7x6
                    connect: 4
                    status: ongoing
                    to_move: red
                    winner: null
                    winning_cells: []
                    legal_moves:
                    - 1
                    - 2
                    - 3
                    - 4
                    - 5
                    - 6
                    - 7
                    threats:
                      red:
                      - column: 1
                        row: 4
                      yellow:
                      - column: 2
                        row: 4
        '400':
          description: '`invalid_request`: an unreadable body, a wrong type or range, an unknown parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: a body over 65536 bytes, or a position over 4096 characters.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_position`, `illegal_move` or `unsupported_board`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                '4444444':
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: illegal_move
                    detail: Move 7 is in column 4, which is full. Play a column that has room.
                    move_number: 7
    post:
      operationId: post_position
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PositionQuestion'
            examples:
              a middle game:
                value:
                  position: '55466554422442623'
                  board: 7x6
              a win in one:
                value:
                  position: '121212'
              ten columns:
                value:
                  position: 4,10,4
                  board: 10x7
      tags:
      - connect4
      summary: Legal moves, winner and threats, with no search
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Facts'
              examples:
                a win in one:
                  value:
                    position: '121212'
                    board: 7x6
                    connect: 4
                    status: ongoing
                    to_move: red
                    winner: null
                    winning_cells: []
                    legal_moves:
                    - 1
                    - 2
                    - 3
                    - 4
                    - 5
                    - 6
                    - 7
                    threats:
                      red:
                      - column: 1
                        row: 4
                      yellow:
                      - column: 2
                        row: 4
        '400':
          description: '`invalid_request`: an unreadable body, a wrong type or range, an unknown parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: a body over 65536 bytes, or a position over 4096 characters.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_position`, `illegal_move` or `unsupported_board`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                '4444444':
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: illegal_move
                    detail: Move 7 is in column 4, which is full. Play a column that has room.
                    move_number: 7
  /v1/solve:
    get:
      operationId: get_solve
      parameters:
      - name: position
        in: query
        description: The columns played, from 1 at the left, red first. Run together (`4453`, where `10`
          is column 10) or parted by commas, spaces, hyphens or semicolons. From 11 columns up they must
          be parted. At most 4096 characters.
        schema:
          type: string
          default: ''
        example: '55466554422442623'
      - name: board
        in: query
        description: Columns x rows, each 4 to 12, with columns x (rows + 1) at most 128.
        schema:
          type: string
          default: 7x6
        example: 7x6
      - name: connect
        in: query
        description: Discs in a line that win.
        schema:
          type: integer
          minimum: 3
          maximum: 6
          default: 4
      - name: prefill
        in: query
        description: Discs on the board before the first move.
        schema:
          enum:
          - none
          default: none
      - name: notation
        in: query
        description: '`zero-based` if columns count from 0, which is never guessed.'
        schema:
          enum:
          - auto
          - zero-based
          default: auto
      - name: time_limit_ms
        in: query
        description: Counted from the request's arrival, queueing included.
        schema:
          type: integer
          minimum: 1
          default: 1000
          maximum: 60000
      tags:
      - connect4
      summary: The position's score and one best move
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
              examples:
                a win in one:
                  value:
                    position: '121212'
                    board: 7x6
                    connect: 4
                    status: ongoing
                    to_move: red
                    winner: null
                    winning_cells: []
                    legal_moves:
                    - 1
                    - 2
                    - 3
                    - 4
                    - 5
                    - 6
                    - 7
                    threats:
                      red:
                      - column: 1
                        row: 4
                      yellow:
                      - column: 2
                        row: 4
                    evaluation:
                      outcome: win
                      exact: true
                      score: 18
                      min_score: 18
                      max_score: 18
                      plies_to_end: 1
                    best_move: 1
                    search:
                      source: cache
                      nodes: 0
                      elapsed_ms: 0.1
                      complete: true
        '400':
          description: '`invalid_request`: an unreadable body, a wrong type or range, an unknown parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: a body over 65536 bytes, or a position over 4096 characters.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_position`, `illegal_move` or `unsupported_board`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                '4444444':
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: illegal_move
                    detail: Move 7 is in column 4, which is full. Play a column that has room.
                    move_number: 7
        '503':
          description: '`overloaded`: the search queue is full. `not_ready`: the process is shutting down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    post:
      operationId: post_solve
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolveQuestion'
            examples:
              a middle game:
                value:
                  position: '55466554422442623'
                  board: 7x6
              a win in one:
                value:
                  position: '121212'
              ten columns:
                value:
                  position: 4,10,4
                  board: 10x7
      tags:
      - connect4
      summary: The position's score and one best move
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
              examples:
                a win in one:
                  value:
                    position: '121212'
                    board: 7x6
                    connect: 4
                    status: ongoing
                    to_move: red
                    winner: null
                    winning_cells: []
                    legal_moves:
                    - 1
                    - 2
                    - 3
                    - 4
                    - 5
                    - 6
                    - 7
                    threats:
                      red:
                      - column: 1
                        row: 4
                      yellow:
                      - column: 2
                        row: 4
                    evaluation:
                      outcome: win
                      exact: true
                      score: 18
                      min_score: 18
                      max_score: 18
                      plies_to_end: 1
                    best_move: 1
                    search:
                      source: cache
                      nodes: 0
                      elapsed_ms: 0.1
                      complete: true
        '400':
          description: '`invalid_request`: an unreadable body, a wrong type or range, an unknown parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: a body over 65536 bytes, or a position over 4096 characters.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_position`, `illegal_move` or `unsupported_board`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                '4444444':
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: illegal_move
                    detail: Move 7 is in column 4, which is full. Play a column that has room.
                    move_number: 7
        '503':
          description: '`overloaded`: the search queue is full. `not_ready`: the process is shutting down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /v1/analysis:
    get:
      operationId: get_analysis
      parameters:
      - name: position
        in: query
        description: The columns played, from 1 at the left, red first. Run together (`4453`, where `10`
          is column 10) or parted by commas, spaces, hyphens or semicolons. From 11 columns up they must
          be parted. At most 4096 characters.
        schema:
          type: string
          default: ''
        example: '55466554422442623'
      - name: board
        in: query
        description: Columns x rows, each 4 to 12, with columns x (rows + 1) at most 128.
        schema:
          type: string
          default: 7x6
        example: 7x6
      - name: connect
        in: query
        description: Discs in a line that win.
        schema:
          type: integer
          minimum: 3
          maximum: 6
          default: 4
      - name: prefill
        in: query
        description: Discs on the board before the first move.
        schema:
          enum:
          - none
          default: none
      - name: notation
        in: query
        description: '`zero-based` if columns count from 0, which is never guessed.'
        schema:
          enum:
          - auto
          - zero-based
          default: auto
      - name: time_limit_ms
        in: query
        description: Counted from the request's arrival, queueing included.
        schema:
          type: integer
          minimum: 1
          default: 1000
          maximum: 60000
      - name: line
        in: query
        description: Also give best play to the end of the game.
        schema:
          type: boolean
          default: false
      tags:
      - connect4
      summary: The score of every legal move
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
              examples:
                a win in one:
                  value:
                    position: '121212'
                    board: 7x6
                    connect: 4
                    status: ongoing
                    to_move: red
                    winner: null
                    winning_cells: []
                    legal_moves:
                    - 1
                    - 2
                    - 3
                    - 4
                    - 5
                    - 6
                    - 7
                    threats:
                      red:
                      - column: 1
                        row: 4
                      yellow:
                      - column: 2
                        row: 4
                    evaluation:
                      outcome: win
                      exact: true
                      score: 18
                      min_score: 18
                      max_score: 18
                      plies_to_end: 1
                    best_move: 1
                    best_moves:
                    - 1
                    moves:
                    - column: 1
                      outcome: win
                      exact: true
                      score: 18
                      min_score: 18
                      max_score: 18
                      plies_to_end: 1
                    - column: 2
                      outcome: loss
                      exact: true
                      score: -3
                      min_score: -3
                      max_score: -3
                      plies_to_end: 32
                    - column: 4
                      outcome: loss
                      exact: true
                      score: -18
                      min_score: -18
                      max_score: -18
                      plies_to_end: 2
                    - column: 3
                      outcome: loss
                      exact: true
                      score: -18
                      min_score: -18
                      max_score: -18
                      plies_to_end: 2
                    - column: 5
                      outcome: loss
                      exact: true
                      score: -18
                      min_score: -18
                      max_score: -18
                      plies_to_end: 2
                    - column: 6
                      outcome: loss
                      exact: true
                      score: -18
                      min_score: -18
                      max_score: -18
                      plies_to_end: 2
                    - column: 7
                      outcome: loss
                      exact: true
                      score: -18
                      min_score: -18
                      max_score: -18
                      plies_to_end: 2
                    search:
                      source: cache
                      nodes: 0
                      elapsed_ms: 0.1
                      complete: true
        '400':
          description: '`invalid_request`: an unreadable body, a wrong type or range, an unknown parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: a body over 65536 bytes, or a position over 4096 characters.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_position`, `illegal_move` or `unsupported_board`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                '4444444':
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: illegal_move
                    detail: Move 7 is in column 4, which is full. Play a column that has room.
                    move_number: 7
        '503':
          description: '`overloaded`: the search queue is full. `not_ready`: the process is shutting down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    post:
      operationId: post_analysis
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnalysisQuestion'
            examples:
              a middle game:
                value:
                  position: '55466554422442623'
                  board: 7x6
              a win in one:
                value:
                  position: '121212'
              ten columns:
                value:
                  position: 4,10,4
                  board: 10x7
      tags:
      - connect4
      summary: The score of every legal move
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
              examples:
                a win in one:
                  value:
                    position: '121212'
                    board: 7x6
                    connect: 4
                    status: ongoing
                    to_move: red
                    winner: null
                    winning_cells: []
                    legal_moves:
                    - 1
                    - 2
                    - 3
                    - 4
                    - 5
                    - 6
                    - 7
                    threats:
                      red:
                      - column: 1
                        row: 4
                      yellow:
                      - column: 2
                        row: 4
                    evaluation:
                      outcome: win
                      exact: true
                      score: 18
                      min_score: 18
                      max_score: 18
                      plies_to_end: 1
                    best_move: 1
                    best_moves:
                    - 1
                    moves:
                    - column: 1
                      outcome: win
                      exact: true
                      score: 18
                      min_score: 18
                      max_score: 18
                      plies_to_end: 1
                    - column: 2
                      outcome: loss
                      exact: true
                      score: -3
                      min_score: -3
                      max_score: -3
                      plies_to_end: 32
                    - column: 4
                      outcome: loss
                      exact: true
                      score: -18
                      min_score: -18
                      max_score: -18
                      plies_to_end: 2
                    - column: 3
                      outcome: loss
                      exact: true
                      score: -18
                      min_score: -18
                      max_score: -18
                      plies_to_end: 2
                    - column: 5
                      outcome: loss
                      exact: true
                      score: -18
                      min_score: -18
                      max_score: -18
                      plies_to_end: 2
                    - column: 6
                      outcome: loss
                      exact: true
                      score: -18
                      min_score: -18
                      max_score: -18
                      plies_to_end: 2
                    - column: 7
                      outcome: loss
                      exact: true
                      score: -18
                      min_score: -18
                      max_score: -18
                      plies_to_end: 2
                    search:
                      source: cache
                      nodes: 0
                      elapsed_ms: 0.1
                      complete: true
        '400':
          description: '`invalid_request`: an unreadable body, a wrong type or range, an unknown parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: a body over 65536 bytes, or a position over 4096 characters.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_position`, `illegal_move` or `unsupported_board`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                '4444444':
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: illegal_move
                    detail: Move 7 is in column 4, which is full. Play a column that has room.
                    move_number: 7
        '503':
          description: '`overloaded`: the search queue is full. `not_ready`: the process is shutting down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /v1/games:
    get:
      operationId: get_games
      tags:
      - service
      summary: Games, boards and limits
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Catalog'
  /healthz:
    get:
      operationId: get_health
      tags:
      - service
      summary: Whether the process is alive
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /readyz:
    get:
      operationId: get_readiness
      tags:
      - service
      summary: Whether it takes requests
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          description: '`overloaded`: the search queue is full. `not_ready`: the process is shutting down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /metrics:
    get:
      operationId: get_metrics
      tags:
      - service
      summary: Metrics for Prometheus
      responses:
        '200':
          description: The answer.
          content:
            text/plain:
              schema:
                type: string
components:
  schemas:
    PositionQuestion:
      title: PositionQuestion
      description: Names a position.
      type: object
      properties:
        position:
          description: The columns played, from 1 at the left, red first. Run together (`4453`, where
            `10` is column 10) or parted by commas, spaces, hyphens or semicolons. From 11 columns up
            they must be parted. At most 4096 characters.
          examples:
          - '55466554422442623'
          type: string
          default: ''
        board:
          description: Columns x rows, each 4 to 12, with columns x (rows + 1) at most 128.
          examples:
          - 7x6
          type: string
          default: 7x6
        connect:
          description: Discs in a line that win.
          type: integer
          minimum: 3
          maximum: 6
          default: 4
        prefill:
          description: Discs on the board before the first move.
          enum:
          - none
          default: none
        notation:
          description: '`zero-based` if columns count from 0, which is never guessed.'
          enum:
          - auto
          - zero-based
          default: auto
      required: []
      additionalProperties: false
    Facts:
      title: Facts
      description: What the rules say of a position.
      type: object
      properties:
        position:
          description: 'The moves, from 1: digits up to 9 columns, with commas beyond.'
          type: string
        board:
          type: string
        connect:
          type: integer
        status:
          $ref: '#/components/schemas/Status'
        to_move:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        winner:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        winning_cells:
          description: Every cell of every winning line.
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        legal_moves:
          type: array
          items:
            type: integer
        threats:
          $ref: '#/components/schemas/Threats'
      required:
      - position
      - board
      - connect
      - status
      - to_move
      - winner
      - winning_cells
      - legal_moves
      - threats
    Status:
      title: Status
      description: Whether the game goes on, and if not, how it ended.
      enum:
      - draw
      - ongoing
      - won
    Player:
      title: Player
      description: Red moves first.
      enum:
      - red
      - yellow
    Cell:
      title: Cell
      description: Columns count from the left and rows from the bottom, both from 1.
      type: object
      properties:
        column:
          type: integer
        row:
          type: integer
      required:
      - column
      - row
    Threats:
      title: Threats
      description: Empty cells, playable or not, that would complete a line. Empty once the game is over.
      type: object
      properties:
        red:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        yellow:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
      required:
      - red
      - yellow
    SolveQuestion:
      title: SolveQuestion
      description: Names a position, and how long to search it.
      type: object
      properties:
        position:
          description: The columns played, from 1 at the left, red first. Run together (`4453`, where
            `10` is column 10) or parted by commas, spaces, hyphens or semicolons. From 11 columns up
            they must be parted. At most 4096 characters.
          examples:
          - '55466554422442623'
          type: string
          default: ''
        board:
          description: Columns x rows, each 4 to 12, with columns x (rows + 1) at most 128.
          examples:
          - 7x6
          type: string
          default: 7x6
        connect:
          description: Discs in a line that win.
          type: integer
          minimum: 3
          maximum: 6
          default: 4
        prefill:
          description: Discs on the board before the first move.
          enum:
          - none
          default: none
        notation:
          description: '`zero-based` if columns count from 0, which is never guessed.'
          enum:
          - auto
          - zero-based
          default: auto
        time_limit_ms:
          description: Counted from the request's arrival, queueing included.
          type: integer
          minimum: 1
          default: 1000
          maximum: 60000
      required: []
      additionalProperties: false
    Solution:
      title: Solution
      description: The facts, the position's value and a move to play. The last two are null after the
        end.
      type: object
      properties:
        position:
          description: 'The moves, from 1: digits up to 9 columns, with commas beyond.'
          type: string
        board:
          type: string
        connect:
          type: integer
        status:
          $ref: '#/components/schemas/Status'
        to_move:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        winner:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        winning_cells:
          description: Every cell of every winning line.
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        legal_moves:
          type: array
          items:
            type: integer
        threats:
          $ref: '#/components/schemas/Threats'
        evaluation:
          anyOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        best_move:
          anyOf:
          - type: integer
          - type: 'null'
        search:
          $ref: '#/components/schemas/Search'
      required:
      - position
      - board
      - connect
      - status
      - to_move
      - winner
      - winning_cells
      - legal_moves
      - threats
      - evaluation
      - best_move
      - search
    Evaluation:
      title: Evaluation
      description: 'What is proved of a score, for the player to move in the position that was asked about.


        0 is a draw. A win with the game''s move number p scores (cells + 2 - p) div 2, and a loss is

        the negative of the opponent''s win.'
      type: object
      properties:
        outcome:
          $ref: '#/components/schemas/Outcome'
        exact:
          type: boolean
        score:
          description: Null unless `exact`.
          anyOf:
          - type: integer
          - type: 'null'
        min_score:
          type: integer
        max_score:
          type: integer
        plies_to_end:
          description: Discs still to be played. Null unless `exact`.
          anyOf:
          - type: integer
          - type: 'null'
        estimate:
          description: 'Only when not `exact`: the guess of a depth-limited search, from -1 (losing) to
            1 (winning). It is not a score and proves nothing.'
          type: number
          minimum: -1
          maximum: 1
      required:
      - outcome
      - exact
      - score
      - min_score
      - max_score
      - plies_to_end
    Outcome:
      title: Outcome
      description: The result of perfect play for the player to move, as far as it is proved.
      enum:
      - draw
      - loss
      - unknown
      - win
    Search:
      title: Search
      description: How the answer was found.
      type: object
      properties:
        source:
          enum:
          - book
          - cache
          - search
        nodes:
          type: integer
        elapsed_ms:
          type: number
        complete:
          description: Whether all that was asked is proved. If not, time ran out.
          type: boolean
      required:
      - source
      - nodes
      - elapsed_ms
      - complete
    AnalysisQuestion:
      title: AnalysisQuestion
      description: Names a position, how long to search it, and whether to play it out.
      type: object
      properties:
        position:
          description: The columns played, from 1 at the left, red first. Run together (`4453`, where
            `10` is column 10) or parted by commas, spaces, hyphens or semicolons. From 11 columns up
            they must be parted. At most 4096 characters.
          examples:
          - '55466554422442623'
          type: string
          default: ''
        board:
          description: Columns x rows, each 4 to 12, with columns x (rows + 1) at most 128.
          examples:
          - 7x6
          type: string
          default: 7x6
        connect:
          description: Discs in a line that win.
          type: integer
          minimum: 3
          maximum: 6
          default: 4
        prefill:
          description: Discs on the board before the first move.
          enum:
          - none
          default: none
        notation:
          description: '`zero-based` if columns count from 0, which is never guessed.'
          enum:
          - auto
          - zero-based
          default: auto
        time_limit_ms:
          description: Counted from the request's arrival, queueing included.
          type: integer
          minimum: 1
          default: 1000
          maximum: 60000
        line:
          description: Also give best play to the end of the game.
          type: boolean
          default: false
      required: []
      additionalProperties: false
    Analysis:
      title: Analysis
      description: The facts, the position's value and that of every legal move.
      type: object
      properties:
        position:
          description: 'The moves, from 1: digits up to 9 columns, with commas beyond.'
          type: string
        board:
          type: string
        connect:
          type: integer
        status:
          $ref: '#/components/schemas/Status'
        to_move:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        winner:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        winning_cells:
          description: Every cell of every winning line.
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        legal_moves:
          type: array
          items:
            type: integer
        threats:
          $ref: '#/components/schemas/Threats'
        evaluation:
          anyOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        best_move:
          anyOf:
          - type: integer
          - type: 'null'
        best_moves:
          description: The moves that rank first, all equal.
          type: array
          items:
            type: integer
        moves:
          description: Every legal move, best first.
          type: array
          items:
            $ref: '#/components/schemas/Move'
        line:
          description: 'With `line=true`: best play to the end, or null if time ran out.'
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        search:
          $ref: '#/components/schemas/Search'
      required:
      - position
      - board
      - connect
      - status
      - to_move
      - winner
      - winning_cells
      - legal_moves
      - threats
      - evaluation
      - best_move
      - best_moves
      - moves
      - search
    Move:
      title: Move
      description: A legal move and its value for the player who makes it.
      type: object
      properties:
        column:
          type: integer
        outcome:
          $ref: '#/components/schemas/Outcome'
        exact:
          type: boolean
        score:
          description: Null unless `exact`.
          anyOf:
          - type: integer
          - type: 'null'
        min_score:
          type: integer
        max_score:
          type: integer
        plies_to_end:
          description: Discs still to be played. Null unless `exact`.
          anyOf:
          - type: integer
          - type: 'null'
        estimate:
          description: 'Only when not `exact`: the guess of a depth-limited search, from -1 (losing) to
            1 (winning). It is not a score and proves nothing.'
          type: number
          minimum: -1
          maximum: 1
      required:
      - column
      - outcome
      - exact
      - score
      - min_score
      - max_score
      - plies_to_end
    Catalog:
      title: Catalog
      description: Games, boards and limits.
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        boards:
          description: The main boards, which have the fastest kernels.
          type: array
          items:
            type: string
        limits:
          $ref: '#/components/schemas/Limits'
        books:
          type: array
          items:
            $ref: '#/components/schemas/Book'
        published_results:
          type: array
          items:
            $ref: '#/components/schemas/PublishedResult'
      required:
      - games
      - boards
      - limits
      - books
      - published_results
    Game:
      title: Game
      description: A game that the service knows.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        description:
          type: string
        routes:
          type: array
          items:
            type: string
      required:
      - id
      - name
      - description
      - routes
    Limits:
      title: Limits
      description: What a request may ask.
      type: object
      properties:
        min_columns:
          type: integer
        max_columns:
          type: integer
        min_rows:
          type: integer
        max_rows:
          type: integer
        max_bits:
          description: The most that columns x (rows + 1) may be.
          type: integer
        min_connect:
          type: integer
        max_connect:
          type: integer
        default_time_limit_ms:
          type: integer
        max_time_limit_ms:
          type: integer
        max_position_length:
          type: integer
        max_body_bytes:
          type: integer
      required:
      - min_columns
      - max_columns
      - min_rows
      - max_rows
      - max_bits
      - min_connect
      - max_connect
      - default_time_limit_ms
      - max_time_limit_ms
      - max_position_length
      - max_body_bytes
    Book:
      title: Book
      description: 'An opening book that is loaded: the scores of all positions with `plies` discs.'
      type: object
      properties:
        name:
          type: string
        board:
          type: string
        connect:
          type: integer
        plies:
          type: integer
        positions:
          type: integer
      required:
      - name
      - board
      - connect
      - plies
      - positions
    PublishedResult:
      title: PublishedResult
      description: An empty board's result as others have published it. This service did not compute it.
      type: object
      properties:
        board:
          type: string
        connect:
          type: integer
        winner:
          description: Null for a draw.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        plies_to_end:
          type: integer
        source:
          enum:
          - published
        credit:
          type: string
      required:
      - board
      - connect
      - winner
      - plies_to_end
      - source
      - credit
    Health:
      title: Health
      description: A probe's answer.
      type: object
      properties:
        status:
          enum:
          - ok
      required:
      - status
    Problem:
      title: Problem
      description: An error, as RFC 9457 describes it.
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          description: A stable name for programs to act on.
          type: string
        detail:
          description: The cause and the cure, for people to read.
          type: string
        move_number:
          description: 'With `illegal_move`: which one, counted from 1.'
          type: integer
      required:
      - type
      - title
      - status
      - code
      - detail
