Feature: Rulings on the most played sources of mana

  Scenario Outline: <card> has no color to give without a commander
    Given Alice controls "<card>"
    Then Alice cannot tap "<card>" for {G} because of restriction
    And Alice cannot tap "<card>" for {C} because of restriction

    Examples:
      | card               |
      | Arcane Signet      |
      | Commander's Sphere |
      | Path of Ancestry   |

  Scenario Outline: <card> gives nothing for a colorless commander
    Given it is a Commander game
    And Alice controls "<card>"
    And Alice has "Karn, Silver Golem" in the command zone
    When Alice activates ability 1 of "<card>"
    Then "<card>" is tapped
    And Alice has no mana in her mana pool

    Examples:
      | card               |
      | Arcane Signet      |
      | Commander's Sphere |
      | Path of Ancestry   |

  Scenario Outline: <card> draws on both of two commanders
    Given it is a Commander game
    And Alice controls "<card>"
    And Alice has "Rograkh, Son of Rohgahh", "Yoshimaru, Ever Faithful" in the command zone
    Then Alice can tap "<card>" for {R}
    And Alice can tap "<card>" for {W}
    And Alice cannot tap "<card>" for {U}

    Examples:
      | card               |
      | Arcane Signet      |
      | Commander's Sphere |
      | Path of Ancestry   |

  Scenario Outline: <card> borrows from a tapped land that couldn't pay for its ability
    Given Alice controls "<card>"
    And Bob controls tapped "Vivid Crag"
    Then Alice can tap "<card>" for {U}

    Examples:
      | card           |
      | Exotic Orchard |
      | Fellwar Stone  |

  Scenario Outline: <card> doesn't borrow colorless mana
    Given Alice controls "<card>"
    And Bob controls "Wastes", "Forest"
    Then Alice can tap "<card>" for {G}
    And Alice cannot tap "<card>" for {C}

    Examples:
      | card           |
      | Exotic Orchard |
      | Fellwar Stone  |

  Scenario: Fellwar Stone makes one mana from a land that makes two
    Given Alice controls "Fellwar Stone"
    And Bob controls "Simic Growth Chamber"
    When Alice taps "Fellwar Stone" for {U}
    Then Alice has {U} in her mana pool

  Scenario: Fellwar Stone can be tapped for nothing
    Given Alice controls "Fellwar Stone"
    When Alice activates "Fellwar Stone"
    Then "Fellwar Stone" is tapped
    And Alice has no mana in her mana pool

  Scenario: Fellwar Stone's mana is free of Ancient Ziggurat's restriction
    Given Alice controls "Fellwar Stone"
    And Alice has "Shock" in hand
    And Bob controls "Ancient Ziggurat"
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Bob has 18 life

  Scenario: Path of Ancestry scries for the commander itself
    Given it is a Commander game
    And Alice controls "Path of Ancestry"
    And Alice has "Isamaru, Hound of Konda" in the command zone
    And Alice has "Forest" on top of her library
    When Alice casts "Isamaru, Hound of Konda" in the command zone
    And the stack resolves
    Then Alice is asked "scry" with options "Forest"

  Scenario: Two mana from Path of Ancestry scry one card each
    Given it is a Commander game
    And Alice controls "Path of Ancestry", "Mana Reflection"
    And Alice has "Isamaru, Hound of Konda" in the command zone
    And Alice has "Alpine Watchdog" in hand
    And Alice has "Forest", "Island" on top of her library
    When Alice casts "Alpine Watchdog"
    Then the stack has 3 objects
    When the stack resolves
    Then Alice is asked "scry" with options "Forest"
    When Alice answers "scry" with "Forest"
    Then Alice is asked "scry" with options "Island"

  Scenario: Path of Ancestry doesn't scry for a commander without a creature type
    Given it is a Commander game
    And Alice controls "Path of Ancestry"
    And Alice has "Teferi, Temporal Archmage" in the command zone
    And Alice has "Mothdust Changeling" in hand
    When Alice casts "Mothdust Changeling"
    Then the stack is "Mothdust Changeling"

  Scenario: Path of Ancestry scries for the second commander's type too
    Given it is a Commander game
    And Alice controls "Path of Ancestry"
    And Alice has "Rograkh, Son of Rohgahh", "Yoshimaru, Ever Faithful" in the command zone
    And Alice has "Isamaru, Hound of Konda" in hand
    When Alice casts "Isamaru, Hound of Konda"
    Then the stack has 2 objects

  Scenario: Path of Ancestry goes by the types that the commander has when the spell is cast
    Given it is a Commander game
    And Alice controls "Path of Ancestry", "Isamaru, Hound of Konda", "Amoeboid Changeling"
    And "Isamaru, Hound of Konda" is Alice's commander
    And Alice has "Savannah Lions" in hand
    When Alice taps "Path of Ancestry" for {W}
    And Alice activates ability 1 of "Amoeboid Changeling" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    And Alice casts "Savannah Lions"
    Then the stack has 2 objects

  Scenario Outline: <card> lifts the hand size that an earlier Null Profusion set
    Given Alice controls "Null Profusion", "<card>"
    And Alice has 4 cards in hand
    When the turn ends
    Then Alice has 4 cards in hand

    Examples:
      | card            |
      | Reliquary Tower |
      | Thought Vessel  |

  Scenario Outline: A later Null Profusion overrides <card>
    Given Alice controls "<card>", "Null Profusion"
    And Alice has 4 cards in hand
    When the turn ends
    Then Alice has 2 cards in hand

    Examples:
      | card            |
      | Reliquary Tower |
      | Thought Vessel  |

  Scenario: Chromatic Lantern adds an ability and changes nothing else
    Given Alice controls "Chromatic Lantern", "Ancient Tomb", "Forest"
    Then Alice can tap "Ancient Tomb" for {U}
    And Alice can tap "Ancient Tomb" for {C}{C}
    And "Forest" is a Forest
    And "Forest" is not an Island

  Scenario: A spell that is cast after City of Brass was tapped resolves before the damage
    Given Alice controls "City of Brass"
    And Alice has "Shock" in hand
    When Alice taps "City of Brass" for {R}
    And Alice casts "Shock" targeting Bob
    Then the stack is "Shock", "City of Brass"

  Scenario: City of Brass hurts when an opponent taps it
    Given Alice controls "City of Brass"
    And Bob controls "Icy Manipulator", "Island"
    When Bob activates "Icy Manipulator" targeting "City of Brass"
    And the stack resolves
    Then Alice has 19 life
    And Bob has 20 life

  Scenario: Jeska's Will counts the hand as it resolves
    Given Alice controls 3 "Mountain"
    And Alice has "Jeska's Will" in hand
    And Bob controls "Mountain"
    And Bob has "Shock", 2 "Forest" in hand
    When Alice casts "Jeska's Will" choosing modes 1 targeting Bob
    And Bob casts "Shock" targeting Alice
    And the stack resolves
    Then Alice has {R}{R} in her mana pool

  Scenario: A borrowed commander gives Jeska's Will both modes
    Given it is a Commander game
    And Alice controls 3 "Mountain", "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is owned by Bob
    And "Isamaru, Hound of Konda" is Bob's commander
    And Alice has "Jeska's Will" in hand
    And Bob has 1 card in hand
    When Alice casts "Jeska's Will" choosing modes 1 and 2 targeting Bob
    And the stack resolves
    Then Alice has {R} in her mana pool
    And Alice has 3 cards in exile

  Scenario: Jeska's Will keeps both modes though the commander pays for it
    Given it is a Commander game
    And Alice controls "Mountain", "Ashnod's Altar", "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Alice's commander
    And Alice has "Jeska's Will" in hand
    And Bob has 1 card in hand
    When Alice casts "Jeska's Will" choosing modes 1 and 2 targeting Bob paying with "Mountain", "Ashnod's Altar"
    And Alice answers "may" with no
    And the stack resolves
    Then Alice has "Isamaru, Hound of Konda" in graveyard
    And Alice has {R} in her mana pool
    And Alice has 3 cards in exile

  Scenario: Jeska's Will waives no cost or land limit, and leaves the rest in exile
    Given Alice controls 3 "Mountain"
    And Alice has "Jeska's Will" in hand
    And Alice has "Forest", "Island", "Hill Giant" on top of her library
    When Alice casts "Jeska's Will" choosing modes 2
    And the stack resolves
    And Alice plays "Forest" in exile
    Then Alice cannot play "Island" in exile
    And Alice cannot cast "Hill Giant" in exile because of cost
    When the game advances to Alice's precombat main phase
    Then Alice has "Island", "Hill Giant" in exile
    And Alice cannot play "Island" in exile
