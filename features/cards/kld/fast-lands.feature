Feature: Lands that enter untapped early in the game

  @proves:<card> @ruling
  Scenario Outline: As your third land it enters untapped
    Given Alice controls 2 "Plains", "Mox Ruby"
    And Bob controls 3 "Island"
    And Alice has "<card>" in hand
    When Alice plays "<card>"
    Then "<card>" is untapped

    Examples:
      | card                |
      | Blooming Marsh      |
      | Botanical Sanctum   |
      | Concealed Courtyard |
      | Inspiring Vantage   |
      | Spirebluff Canal    |

  @proves:<card> @ruling
  Scenario Outline: As your fourth land it enters tapped
    Given Alice controls 3 "Plains"
    And Alice has "<card>", "Mox Ruby" in hand
    When Alice plays "<card>"
    And Alice casts "Mox Ruby"
    And the stack resolves
    Then "<card>" is tapped
    And "Mox Ruby" is untapped

    Examples:
      | card                |
      | Blooming Marsh      |
      | Botanical Sanctum   |
      | Concealed Courtyard |
      | Inspiring Vantage   |
      | Spirebluff Canal    |

  @proves:<card> @ruling
  Scenario Outline: Lands that enter with it are not counted
    Given Alice controls 2 "Plains", "Nissa, Nature's Artisan"
    And Alice has "Forest", "<card>" on top of her library
    When Alice activates ability 2 of "Nissa, Nature's Artisan"
    And the stack resolves
    Then Alice controls "Forest"
    And "<card>" is untapped

    Examples:
      | card           |
      | Blooming Marsh |

  @proves:<card> @cr:614.12
  Scenario Outline: Under Blood Moon it enters untapped however late it is
    Given Alice controls 3 "Plains", "Blood Moon"
    And Alice has "<card>" in hand
    When Alice plays "<card>"
    Then "<card>" is untapped

    Examples:
      | card           |
      | Blooming Marsh |

  @proves:<card>
  Scenario Outline: It taps for either of its colors
    Given Alice controls "<card>"
    Then Alice can tap "<card>" for <mana>
    When Alice taps "<card>" for <mana>
    Then Alice has <mana> in her mana pool
    And Bob has no mana in his mana pool
    And "<card>" is tapped

    Examples:
      | card                | mana |
      | Blooming Marsh      | {B}  |
      | Blooming Marsh      | {G}  |
      | Botanical Sanctum   | {G}  |
      | Botanical Sanctum   | {U}  |
      | Concealed Courtyard | {W}  |
      | Concealed Courtyard | {B}  |
      | Inspiring Vantage   | {R}  |
      | Inspiring Vantage   | {W}  |
      | Spirebluff Canal    | {U}  |
      | Spirebluff Canal    | {R}  |

  @proves:botanical-sanctum @cr:614.1d
  Scenario: Botanical Sanctum: it is tapped at once, with no moment to use it
    Given Alice controls 3 "Forest"
    And Alice has "Botanical Sanctum" in hand
    When Alice plays "Botanical Sanctum"
    Then the stack is empty
    And "Botanical Sanctum" is tapped

  @proves:concealed-courtyard @cr:614.1d
  Scenario: Concealed Courtyard: it is tapped at once, with no moment to use it
    Given Alice controls 3 "Forest"
    And Alice has "Concealed Courtyard" in hand
    When Alice plays "Concealed Courtyard"
    Then the stack is empty
    And "Concealed Courtyard" is tapped

  @proves:inspiring-vantage @cr:614.1d
  Scenario: Inspiring Vantage: it is tapped at once, with no moment to use it
    Given Alice controls 3 "Forest"
    And Alice has "Inspiring Vantage" in hand
    When Alice plays "Inspiring Vantage"
    Then the stack is empty
    And "Inspiring Vantage" is tapped

  @proves:spirebluff-canal @cr:614.1d
  Scenario: Spirebluff Canal: it is tapped at once, with no moment to use it
    Given Alice controls 3 "Forest"
    And Alice has "Spirebluff Canal" in hand
    When Alice plays "Spirebluff Canal"
    Then the stack is empty
    And "Spirebluff Canal" is tapped
