Feature: Leyline Axe

  @proves:leyline-axe
  Scenario: From an opening hand it may start on the battlefield
    Given a new game with these decks:
      """
      1 Leyline Axe
      6 Forest
      ---
      7 Forest
      """
    And Alice will answer "starting-player" with Alice
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with keep
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 1 "Leyline Axe"
    And Alice has 6 cards in hand
