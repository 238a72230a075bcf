Feature: Assault Suit

  @proves:assault-suit
  Scenario: Equipping costs three and gives +2/+2 and haste to that creature alone
    Given Alice controls "Assault Suit", "Grizzly Bears", "Hill Giant", 4 "Plains"
    And "Grizzly Bears" is summoning sick
    When Alice equips "Assault Suit" to "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" has haste
    And "Hill Giant" is 3/3
    And "Hill Giant" does not have haste
    And Alice controls 3 tapped "Plains"
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 16 life

  @proves:assault-suit
  Scenario: The opponent borrows the creature, untapped, for his turn
    Given Alice controls "Assault Suit", tapped "Grizzly Bears", tapped "Hill Giant"
    And "Assault Suit" is attached to "Grizzly Bears"
    When the turn ends
    And the stack resolves
    And Alice answers "may" with yes
    Then Bob controls untapped "Grizzly Bears"
    And Alice controls "Assault Suit", tapped "Hill Giant"
    When the game advances to Bob's end step
    Then Bob controls "Grizzly Bears"
    When the turn ends
    Then Alice controls "Grizzly Bears"
    And the stack is empty

  @proves:assault-suit
  Scenario: The loan can be declined
    Given Alice controls "Assault Suit", tapped "Grizzly Bears"
    And "Assault Suit" is attached to "Grizzly Bears"
    When the turn ends
    And the stack resolves
    And Alice answers "may" with no
    Then Alice controls tapped "Grizzly Bears"

  @proves:assault-suit
  Scenario: The borrowed creature can attack neither the lender nor her planeswalker
    Given it is Bob's precombat main phase
    And Alice controls "Assault Suit", "Chandra, Torch of Defiance"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And "Assault Suit" is attached to "Grizzly Bears"
    Then Bob cannot attack Alice with "Grizzly Bears" because of restriction
    And Bob cannot attack "Chandra, Torch of Defiance" with "Grizzly Bears" because of restriction
    And Bob can attack Alice with "Hill Giant"
    And Bob can attack "Chandra, Torch of Defiance" with "Hill Giant"

  @proves:assault-suit
  Scenario: The wearer can attack the opponent's planeswalker
    Given Alice controls "Assault Suit", "Grizzly Bears"
    And Bob controls "Chandra, Torch of Defiance"
    And "Assault Suit" is attached to "Grizzly Bears"
    Then Alice can attack "Chandra, Torch of Defiance" with "Grizzly Bears"
    And Alice can attack Bob with "Grizzly Bears"

  @proves:assault-suit @ruling
  Scenario: The wearer can't be sacrificed for a cost or by an effect
    Given Alice controls "Assault Suit", "Grizzly Bears", "Ashnod's Altar", "Swamp"
    And "Assault Suit" is attached to "Grizzly Bears"
    And Alice has "Innocent Blood" in hand
    And Bob controls "Hill Giant"
    Then Alice cannot activate "Ashnod's Altar" because of cost
    When Alice casts "Innocent Blood"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Bob has "Hill Giant" in graveyard

  @proves:assault-suit @ruling @cr:608.2d
  Scenario: Told to sacrifice a creature, its controller has to pick another
    Given Alice controls "Assault Suit", "Grizzly Bears", "Hill Giant", "Craw Wurm"
    And "Assault Suit" is attached to "Grizzly Bears"
    And Bob controls 2 "Swamp"
    And Bob has "Diabolic Edict" in hand
    When Bob casts "Diabolic Edict" targeting Alice
    And the stack resolves
    Then Alice is asked "sacrifice" with options "Hill Giant", "Craw Wurm"
