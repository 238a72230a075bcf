Feature: Relentless Dead

  @proves:relentless-dead @ruling
  Scenario: Paying black as the trigger resolves returns it to its owner's hand
    Given Alice controls "Relentless Dead", 2 "Swamp"
    And "Relentless Dead" is owned by Bob
    And Bob controls "Bayou", 3 "Snow-Covered Swamp"
    And Bob has "Murder" in hand
    Then "Relentless Dead" has menace
    When Bob casts "Murder" targeting "Relentless Dead"
    And the stack resolves
    And Alice answers "order-triggers" with "Relentless Dead", "Relentless Dead"
    And Alice answers "may" with yes
    Then Bob has "Relentless Dead" in hand
    And Alice controls 1 tapped "Swamp"

  @proves:relentless-dead
  Scenario: Without black mana it stays dead
    Given Alice controls "Relentless Dead", "Mountain"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Relentless Dead"
    And the stack resolves
    And Alice answers "order-triggers" with "Relentless Dead", "Relentless Dead"
    Then Alice has "Relentless Dead" in graveyard
    And Alice was never asked "may"

  @proves:relentless-dead @ruling
  Scenario: Paying X returns another Zombie creature card of hers with that mana value
    Given the card:
      """
      CARD Test Kin
      COST 1
      TYPE Kindred Enchantment
      SUB Goblin Zombie
      END
      """
    And Alice controls "Relentless Dead", 4 "Swamp"
    And Alice has "Scathe Zombies", "Zombie Master", "Grizzly Bears", "Test Kin" in graveyard
    And Bob has "Scavenging Ghoul" in graveyard
    And Bob controls 3 "Snow-Covered Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Relentless Dead"
    And the stack resolves
    And Alice answers "order-triggers" with ability 2 of "Relentless Dead", ability 1 of "Relentless Dead"
    Then Alice is asked "target" with options "Scathe Zombies", "Zombie Master"
    When Alice answers "target" with "Scathe Zombies"
    And Alice answers "may" with yes
    And Alice answers "x-value" with 3
    And Alice answers "may" with no
    Then Alice controls "Scathe Zombies", 3 tapped "Swamp"
    And Alice has "Relentless Dead" in graveyard

  @proves:relentless-dead
  Scenario Outline: Paying the wrong amount returns nothing
    Given Alice controls "Relentless Dead", 4 "Mountain"
    And Alice has "Scathe Zombies" in graveyard
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Relentless Dead"
    And the stack resolves
    And Alice answers "order-triggers" with "Relentless Dead", "Relentless Dead"
    And Alice answers "may" with yes
    And Alice answers "x-value" with <paid>
    Then Alice has "Scathe Zombies" in graveyard
    And Alice controls <paid> tapped "Mountain"

    Examples:
      | paid |
      | 2    |
      | 4    |

  @proves:relentless-dead
  Scenario: Another creature's death, and its own exile, trigger nothing
    Given Alice controls 3 "Swamp", "Relentless Dead", "Grizzly Bears", "Swamp", "Plains"
    And Alice has "Scathe Zombies" in graveyard
    And Alice has "Murder", "Swords to Plowshares" in hand
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Swords to Plowshares" targeting "Relentless Dead"
    And the stack resolves
    Then "Relentless Dead" triggered 0 times

  @proves:relentless-dead @ruling
  Scenario: Nobody acts between the payment and the return
    Given Alice controls "Relentless Dead", 4 "Swamp"
    And Alice has "Scathe Zombies" in graveyard
    And Bob controls 6 "Swamp"
    And Bob has 2 "Murder" in hand
    When Bob casts "Murder" targeting "Relentless Dead"
    And the stack resolves
    And Alice answers "order-triggers" with ability 2 of "Relentless Dead", ability 1 of "Relentless Dead"
    And Alice answers "may" with yes
    Then Alice is asked "x-value"
    And Bob cannot cast "Murder" because of timing
    When Alice answers "x-value" with 3
    Then Alice is asked "may"
    And Alice controls "Scathe Zombies"

  @proves:relentless-dead
  Scenario: Declining to pay returns nothing, even a card with mana value 0
    Given the card:
      """
      CARD Test Husk
      COST 0
      TYPE Creature
      SUB Zombie
      PT 1/1
      END
      """
    And Alice controls "Relentless Dead"
    And Alice has "Test Husk" in graveyard
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Relentless Dead"
    And the stack resolves
    And Alice answers "order-triggers" with "Relentless Dead", "Relentless Dead"
    And Alice answers "may" with no
    Then Alice has "Test Husk" in graveyard
