Feature: Kaladesh with a third player

  Background:
    Given the players are Alice, Bob and Carol

  @proves:<card>
  Scenario Outline: <card> may be aimed at a creature of either opponent
    Given Alice controls "Ornithopter", 5 "<land>"
    And Alice has "<card>" in hand
    And Bob controls "Hill Giant"
    And Carol controls "Gray Ogre"
    Then Alice can cast "<card>" targeting <first> "Hill Giant"
    And Alice can cast "<card>" targeting <first> "Gray Ogre"

    Examples:
      | card                      | land   | first          |
      | Aether Tradewinds         | Island | "Ornithopter", |
      | Shrewd Negotiation        | Island | "Ornithopter", |
      | Hunt the Weak             | Forest | "Ornithopter", |
      | Nature's Way              | Forest | "Ornithopter", |
      | Captured by the Consulate | Plains |                |

  @proves:<card>
  Scenario Outline: <card> arrives with a choice of either opponent's creatures
    Given Alice controls 5 "Plains"
    And Alice has "<card>" in hand
    And Bob controls "Hill Giant"
    And Carol controls "Gray Ogre"
    When Alice casts "<card>"
    And the stack resolves
    Then Alice is asked "target" with options "Hill Giant", "Gray Ogre"

    Examples:
      | card                          |
      | Fairgrounds Warden            |
      | Skysovereign, Consul Flagship |

  @proves:gonti-lord-of-luxury
  Scenario: Gonti looks only at the library of its target
    Given Alice controls 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob has "Fog" on top of his library
    And Carol has "Terror", "Island", "Forest", "Plains" on top of her library
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    Then Alice is asked "target" with options Bob, Carol
    When Alice answers "target" with Carol
    Then Alice is asked "choose" with options "Terror", "Island", "Forest", "Plains"
    And Alice did not look at "Fog"

  @proves:lost-legacy
  Scenario: Lost Legacy searches, shuffles and draws only for its target
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    And Bob has "Fog" in hand
    And Bob has "Fog" in graveyard
    And Bob has "Fog" on top of his library
    And Carol has "Fog" as "held" in hand
    And Carol has "Fog" as "buried" in graveyard
    And Carol has "Fog" as "next" on top of her library
    When Alice casts "Lost Legacy" targeting Carol
    And the stack resolves
    And Alice answers "name" with "Fog"
    Then Alice is asked "search" with options "held", "buried", "next"
    When Alice answers "search" with "held", "buried", "next"
    Then Carol has 1 "Filler" in hand
    And Carol's library was shuffled
    And Bob has 1 card in hand
    And Bob's library was not shuffled

  @proves:marionette-master
  Scenario: Marionette Master drains only the opponent whom it targets
    Given Alice controls 2 "Mountain", "Marionette Master", "Ornithopter"
    And Alice has "Shatter" in hand
    When Alice casts "Shatter" targeting "Ornithopter"
    And the stack resolves
    Then Alice is asked "target" with options Bob, Carol
    When Alice answers "target" with Carol
    Then Carol has 19 life
    And Bob has 20 life

  @proves:mind-rot
  Scenario: Mind Rot takes cards only from its target
    Given Alice controls 3 "Swamp"
    And Alice has "Mind Rot" in hand
    And Bob has 2 cards in hand
    And Carol has 2 cards in hand
    When Alice casts "Mind Rot" targeting Carol
    And the stack resolves
    Then Carol has 0 cards in hand
    And Bob has 2 cards in hand

  @proves:minister-of-inquiries
  Scenario: Minister of Inquiries mills only its target
    Given Alice controls "Minister of Inquiries"
    And Alice has 1 energy
    When Alice activates "Minister of Inquiries" targeting Carol
    And the stack resolves
    Then Carol has 3 cards in graveyard
    And Bob has 0 cards in graveyard

  @proves:revolutionary-rebuff
  Scenario: Only the spell's controller may pay for Revolutionary Rebuff
    Given Alice controls 2 "Island"
    And Alice has "Revolutionary Rebuff" in hand
    And Bob controls 2 "Plains"
    And Carol controls 3 "Mountain"
    And Carol has "Lightning Bolt" in hand
    When Carol casts "Lightning Bolt" targeting Alice
    And Alice casts "Revolutionary Rebuff" targeting "Lightning Bolt"
    And the stack resolves
    And Carol answers "may" with no
    Then Alice has 20 life
    And Bob was never asked "may"

  @proves:unlicensed-disintegration
  Scenario: Unlicensed Disintegration hurts only the creature's controller
    Given Alice controls 2 "Swamp", "Mountain", "Ornithopter"
    And Alice has "Unlicensed Disintegration" in hand
    And Carol controls "Hill Giant"
    When Alice casts "Unlicensed Disintegration" targeting "Hill Giant"
    And the stack resolves
    Then Carol has 17 life
    And Bob has 20 life

  @proves:eager-construct
  Scenario Outline: <declining> declines Eager Construct's offer, and only <accepting> scries
    Given Alice controls 2 "Forest"
    And Alice has "Eager Construct" in hand
    And <accepting> has "Fog" on top of their library
    And <declining> has "Terror" on top of their library
    And Alice will answer "may" with no
    And <accepting> will answer "may" with yes
    And <declining> will answer "may" with no
    When Alice casts "Eager Construct"
    And the stack resolves
    Then <accepting> is asked "scry" with options "Fog"
    And <declining> did not look at "Terror"
    When <accepting> answers "scry" with "Fog"
    Then Alice has priority
    And <accepting>'s library is 20 "Filler", "Fog"

    Examples:
      | accepting | declining |
      | Bob       | Carol     |
      | Carol     | Bob       |

  @proves:ghirapur-orrery
  Scenario: Ghirapur Orrery minds only the hand of the player whose upkeep it is
    Given Alice controls "Ghirapur Orrery"
    And Carol has "Fog" in hand
    When the game advances to Bob's upkeep
    And the stack resolves
    Then Bob has 3 cards in hand
    And Carol has 1 card in hand

  @proves:dovin-baan
  Scenario: Dovin Baan leaves an emblem that holds back both opponents
    Given Alice controls "Dovin Baan"
    And "Dovin Baan" has 7 loyalty
    And Bob controls 3 tapped "Forest"
    And Carol controls 3 tapped "Island"
    When Alice activates ability 3 of "Dovin Baan"
    And the stack resolves
    And the game advances to Carol's upkeep
    Then Bob controls 1 tapped "Forest"
    And Carol controls 1 tapped "Island"

  @proves:kambal-consul-of-allocation
  Scenario: Kambal drains an opponent who casts in another's turn
    Given it is Bob's upkeep
    And Alice controls "Kambal, Consul of Allocation"
    And Carol controls "Forest"
    And Carol has "Fog" in hand
    When Carol casts "Fog"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 20 life
    And Carol has 18 life

  @proves:chandra-pyrogenius
  Scenario: Chandra, Pyrogenius burns both opponents
    Given Alice controls "Chandra, Pyrogenius"
    When Alice activates ability 1 of "Chandra, Pyrogenius"
    And the stack resolves
    Then Bob has 18 life
    And Carol has 18 life

  @proves:authority-of-the-consuls
  Scenario Outline: Authority of the Consuls meets <opponent>'s creature in Bob's turn
    Given it is Bob's upkeep
    And Alice controls "Authority of the Consuls"
    And <opponent> controls "Plains"
    And <opponent> has "Zealous Guardian" in hand
    When <opponent> casts "Zealous Guardian"
    And the stack resolves
    Then "Zealous Guardian" is tapped
    And Alice has 21 life

    Examples:
      | opponent |
      | Bob      |
      | Carol    |

  @proves:captured-by-the-consulate
  Scenario: Captured by the Consulate turns a third player's spell, in another's turn
    Given it is Bob's upkeep
    And Alice controls "Captured by the Consulate"
    And Bob controls "Craw Wurm"
    And "Captured by the Consulate" is attached to "Craw Wurm"
    And Carol controls "Mountain"
    And Carol has "Lightning Bolt" in hand
    When Carol casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then "Craw Wurm" has 3 damage
    And Alice has 20 life

  @proves:cataclysmic-gearhulk
  Scenario: Under Cataclysmic Gearhulk each opponent chooses alone, among their own
    Given Alice controls 5 "Plains"
    And Alice has "Cataclysmic Gearhulk" in hand
    And Bob controls "Hill Giant"
    And Carol controls "Mox Jet", "Mox Ruby", "Castle", "Crusade", "Saheeli Rai", "Dovin Baan"
    When Alice casts "Cataclysmic Gearhulk"
    And the stack resolves
    Then Carol is asked "choose" with options "Mox Jet", "Mox Ruby"
    When Carol answers "choose" with "Mox Ruby"
    And Carol answers "choose" with "Crusade"
    And Carol answers "choose" with "Dovin Baan"
    Then Carol has "Mox Jet", "Castle", "Saheeli Rai" in graveyard
    And Carol controls "Mox Ruby", "Crusade", "Dovin Baan"
    And Bob controls "Hill Giant"
