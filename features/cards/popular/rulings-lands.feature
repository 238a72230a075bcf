Feature: Rulings on the most played lands, and on finding lands

  Scenario Outline: Farseek finds <card>, which enters tapped even for 2 life
    Given Alice controls 2 "Forest"
    And Alice has "Farseek" in hand
    And Alice has "<card>" on top of her library
    When Alice casts "Farseek"
    And the stack resolves
    And Alice answers "search" with "<card>"
    And Alice answers "may" with yes
    Then "<card>" is tapped
    And Alice has 18 life
    And "<card>" is not basic

    Examples:
      | card              |
      | Watery Grave      |
      | Godless Shrine    |
      | Breeding Pool     |
      | Hallowed Fountain |
      | Stomping Ground   |
      | Steam Vents       |
      | Blood Crypt       |
      | Overgrown Tomb    |
      | Sacred Foundry    |
      | Temple Garden     |

  Scenario: A search for a basic land passes over dual lands with basic types
    Given Alice controls 2 "Forest"
    And Alice has "Rampant Growth" in hand
    And Alice has "Watery Grave", "Canopy Vista", "Island" on top of her library
    When Alice casts "Rampant Growth"
    And the stack resolves
    Then Alice is asked "search" with options "Island"

  Scenario Outline: Two more of its kind don't untap <card>
    Given Alice controls "Canopy Vista", "Sunken Hollow"
    And Alice has "<card>" in hand
    When Alice plays "<card>" in hand
    Then Alice controls 1 tapped land

    Examples:
      | card             |
      | Sunken Hollow    |
      | Cinder Glade     |
      | Canopy Vista     |
      | Smoldering Marsh |

  Scenario Outline: <card> doesn't count lands that enter with it
    Given the card:
      """
      CARD Lands Arise
      COST 0
      TYPE Sorcery
      SPELL
        move land & card & in(graveyard, of: you), battlefield
      END
      """
    And Alice controls 4 "Llanowar Elves"
    And Alice has "Lands Arise" in hand
    And Alice has 2 "Swamp", "<card>" in graveyard
    When Alice casts "Lands Arise"
    And the stack resolves
    Then "<card>" is tapped
    And Alice controls 2 untapped "Swamp"

    Examples:
      | card               |
      | Sunken Hollow      |
      | Cinder Glade       |
      | Canopy Vista       |
      | Smoldering Marsh   |
      | Dragonskull Summit |

  Scenario: Canopy Vista is a Forest for Arbor Elf
    Given Alice controls "Arbor Elf", tapped "Canopy Vista"
    When Alice activates "Arbor Elf" targeting "Canopy Vista"
    And the stack resolves
    Then "Canopy Vista" is untapped

  Scenario Outline: Stomping Ground is Mountain enough for <card>
    Given Alice controls "Stomping Ground"
    And Alice has "<card>" in hand
    When Alice plays "<card>"
    Then "<card>" is untapped

    Examples:
      | card               |
      | Dragonskull Summit |
      | Sulfur Falls       |
      | Clifftop Retreat   |

  Scenario Outline: <card> changes only lands on the battlefield, and only adds to them
    Given Alice controls "<card>", "Snow-Covered Island"
    And Alice has "Plains" in hand
    And Bob has "<card>" in graveyard
    Then "Snow-Covered Island" is a basic snow Island <type>
    And Alice can tap "Snow-Covered Island" for {U}
    And Alice can tap "Snow-Covered Island" for <mana>
    And "Plains" in hand is not a <type>
    And Bob's "<card>" in graveyard is not a <type>

    Examples:
      | card                       | type   | mana |
      | Urborg, Tomb of Yawgmoth   | Swamp  | {B}  |
      | Yavimaya, Cradle of Growth | Forest | {G}  |

  Scenario: Magus of the Moon switches off an Urborg that came first
    Given Alice controls "Urborg, Tomb of Yawgmoth", "Island", "Magus of the Moon"
    Then "Island" is not a Swamp
    And "Urborg, Tomb of Yawgmoth" is a Mountain

  Scenario Outline: A lone land from <card> goes to the battlefield
    Given Alice controls 3 "Forest"
    And Alice has "<card>" in hand
    And Alice has "Island", "Swamp" on top of her library
    When Alice casts "<card>"
    And the stack resolves
    And Alice answers "search" with "Island"
    Then Alice controls tapped "Island"
    And Alice has 0 cards in hand

    Examples:
      | card           |
      | Cultivate      |
      | Kodama's Reach |

  Scenario Outline: <card> may find nothing
    Given Alice controls 3 "Forest"
    And Alice has "<card>" in hand
    And Alice has "Forest" on top of her library
    When Alice casts "<card>"
    And the stack resolves
    And Alice answers "search" with nothing
    Then Alice controls 3 lands
    And Alice's library was shuffled

    Examples:
      | card           |
      | Kodama's Reach |
      | Three Visits   |

  Scenario Outline: <card> takes any land with the Forest type
    Given Alice controls 2 "Forest"
    And Alice has "<card>" in hand
    And Alice has "Taiga", "Island" on top of her library
    When Alice casts "<card>"
    And the stack resolves
    And Alice answers "search" with "Taiga"
    Then Alice controls untapped "Taiga"

    Examples:
      | card          |
      | Nature's Lore |
      | Three Visits  |

  Scenario: Myriad Landscape may stop at one land
    Given Alice controls "Myriad Landscape", 2 "Forest"
    And Alice has 2 "Island" on top of her library
    When Alice activates ability 2 of "Myriad Landscape"
    And the stack resolves
    And Alice answers "search" with "Island"
    Then Alice controls 1 tapped "Island"

  Scenario: Rampant Growth leaves the land play unused
    Given Alice controls 2 "Forest"
    And Alice has "Rampant Growth", "Swamp" in hand
    And Alice has "Island" on top of her library
    When Alice casts "Rampant Growth"
    And the stack resolves
    And Alice answers "search" with "Island"
    Then Alice controls "Island"
    And Alice can play "Swamp"

  Scenario: Fabled Passage's land enters tapped before it untaps
    Given Alice controls "Fabled Passage", 3 "Forest", "Amulet of Vigor"
    And Alice has "Island" on top of her library
    When Alice activates "Fabled Passage"
    And the top of the stack resolves
    And Alice answers "search" with "Island"
    Then "Island" is untapped
    And the stack is "Amulet of Vigor"

  Scenario: Rogue's Passage comes too late for a blocked creature
    Given Alice controls "Rogue's Passage", 4 "Forest", "Hill Giant"
    And Bob controls "Wall of Stone"
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Wall of Stone"
    And Alice activates ability 2 of "Rogue's Passage" targeting "Hill Giant"
    And combat ends
    Then Bob has 20 life
    And "Wall of Stone" has 3 damage
