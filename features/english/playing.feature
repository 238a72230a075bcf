Feature: Playing cards from elsewhere

  Scenario: Any number of spells are cast one after another, and none twice
    Given the card:
      """
      CARD Test Spill
      COST 0
      TYPE Sorcery
      ORACLE Exile the top three cards of your library. You may cast any number of creature spells from among them without paying their mana costs.
      END
      """
    And Alice has "Test Spill" in hand
    And Alice's library is "Hill Giant", "Terror", "Grizzly Bears"
    When Alice casts "Test Spill"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Grizzly Bears"
    And Alice answers "may" with yes
    And Alice answers "choose" with "Hill Giant"
    Then the stack is "Hill Giant", "Grizzly Bears"
    And Alice has "Terror" in exile

  Scenario: Up to some number of spells is a limit
    Given the card:
      """
      CARD Test Spill
      COST 0
      TYPE Sorcery
      ORACLE You may cast up to two creature spells from your graveyard without paying their mana costs.
      END
      """
    And Alice has "Test Spill" in hand
    And Alice has 3 "Hill Giant" in her graveyard
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Hill Giant"
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Hill Giant"
    When Alice casts "Test Spill"
    And the stack resolves
    Then Alice controls 2 creatures

  Scenario: Each copy of a card is cast, and the card stays
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Sorcery
      ORACLE Copy target creature card in your graveyard twice. You may cast the copies without paying their mana costs.
      END
      """
    And Alice has "Test Echo" in hand
    And Alice has "Hill Giant" in her graveyard
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Test Echo" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls 2 creature tokens
    And Alice has 2 cards in her graveyard

  Scenario: A permission that speaks of mana value counts X
    Given the card:
      """
      CARD Test Crypt
      COST 0
      TYPE Enchantment
      ORACLE You may cast sorcery spells with mana value 3 or less from your graveyard.
      END
      """
    And Alice controls "Test Crypt", 5 "Mountain"
    And Alice has "Fireball" in her graveyard
    Then Alice cannot cast "Fireball" in graveyard with X=3 targeting Bob
    When Alice casts "Fireball" with X=2 targeting Bob
    And the stack resolves
    Then Bob has 18 life

  Scenario: A permission for a high mana value can be met by X
    Given the card:
      """
      CARD Test Crypt
      COST 0
      TYPE Enchantment
      ORACLE You may cast sorcery spells with mana value 4 or greater from your graveyard.
      END
      """
    And Alice controls "Test Crypt", 5 "Mountain"
    And Alice has "Fireball" in her graveyard
    Then Alice cannot cast "Fireball" in graveyard with X=2 targeting Bob
    And Alice can cast "Fireball" with X=3 targeting Bob

  Scenario: Each permission for one spell is good for one
    Given the card:
      """
      CARD Test Jar
      COST 0
      TYPE Artifact
      ORACLE {0}: You may cast a creature spell from your graveyard this turn without paying its mana cost.
      END
      """
    And Alice controls "Test Jar"
    And Alice has "Hill Giant", "Grizzly Bears", "Llanowar Elves" in her graveyard
    When Alice activates "Test Jar"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then Alice cannot cast Alice's "Grizzly Bears" in her graveyard
    When Alice activates "Test Jar"
    And the stack resolves
    Then Alice can cast "Grizzly Bears"

  Scenario: A spell that is cast by a permission enters as it says, for the cost that it says
    Given the card:
      """
      CARD Test Crypt
      COST 0
      TYPE Enchantment
      ORACLE You may cast creature spells from your graveyard by paying life equal to its mana value rather than paying their mana costs. If you cast a spell this way, that creature enters with a +1/+1 counter on it.
      END
      """
    And Alice controls "Test Crypt"
    And Alice has "Hill Giant" in her graveyard
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice has 16 life
    And "Hill Giant" is 4/4

  Scenario: A spell that is cast this way is exiled afterwards
    Given the card:
      """
      CARD Test Crypt
      COST 0
      TYPE Enchantment
      ORACLE You may cast instant spells from your graveyard. If a spell cast this way would be put into your graveyard, exile it instead.
      END
      """
    And Alice controls "Test Crypt", "Mountain"
    And Alice has "Lightning Bolt" in her graveyard
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Alice has "Lightning Bolt" in exile

  Scenario: A land is played during a resolution
    Given the card:
      """
      CARD Test Peek
      COST 0
      TYPE Sorcery
      ORACLE Exile the top card of your library. You may play that card without paying its mana cost. If you don't, you gain 5 life.
      END
      """
    And Alice has "Test Peek" in hand
    And Alice's library is "Forest"
    And Alice will answer "may" with yes
    When Alice casts "Test Peek"
    And the stack resolves
    Then Alice controls "Forest"
    And Alice has 20 life

  Scenario: Whoever has looked at a card and exiled it face down may go on looking
    Given the card:
      """
      CARD Test Stash
      COST 0
      TYPE Sorcery
      ORACLE Look at the top card of your library, then exile it face down.
      END
      """
    And Alice has "Test Stash" in hand
    And Alice's library is "Terror"
    When Alice casts "Test Stash"
    And the stack resolves
    Then Alice can see "Terror"
    And Bob cannot see "Terror"

  Scenario: A card that was exiled face down is turned face up
    Given the card:
      """
      CARD Test Stash
      COST 0
      TYPE Sorcery
      ORACLE Exile the top card of your library face down. Turn it face up.
      END
      """
    And Alice has "Test Stash" in hand
    And Alice's library is "Terror"
    When Alice casts "Test Stash"
    And the stack resolves
    Then Bob can see "Terror"

  Scenario: A card that gains suspend counts down and is cast
    Given the card:
      """
      CARD Test Delay
      COST 0
      TYPE Sorcery
      ORACLE Choose target creature. Exile it with a time counter on it. If it doesn't have suspend, it gains suspend.
      END
      """
    And Alice has "Test Delay" in hand
    And Bob controls "Hill Giant"
    And Bob will answer "may" with yes
    When Alice casts "Test Delay" targeting "Hill Giant"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then Bob controls "Hill Giant"
    And "Hill Giant" has haste

  @cr:607.3
  Scenario: Both cards that one land has hidden away are played
    Given Alice controls "Elesh Norn, Mother of Machines", "Forest", "Craw Wurm"
    And Alice has "Mosswort Bridge" in hand
    And Alice's library is "Grizzly Bears", 3 "Filler", "Hill Giant", 9 "Filler"
    And Alice will answer "choose" with "Grizzly Bears"
    And Alice will answer "choose" with "Hill Giant"
    And Alice will answer "choose" with "Hill Giant"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice plays "Mosswort Bridge"
    And the stack resolves
    And the game advances to turn 5
    And Alice activates ability 2 of "Mosswort Bridge"
    And the stack resolves
    Then Alice controls "Grizzly Bears", "Hill Giant"

  @cr:607.3
  Scenario: Each owner of an exiled card is offered only their own
    Given the card:
      """
      CARD Test Vault
      COST 0
      TYPE Artifact
      ORACLE {0}: Exile target creature.
      ORACLE When this artifact is put into a graveyard from the battlefield, the exiled card's owner may cast it without paying its mana cost.
      END
      """
    And Alice controls "Test Vault", "Grizzly Bears", 2 "Mountain"
    And Alice has "Shatter" in hand
    And Bob controls "Hill Giant"
    And Alice will answer "may" with yes
    And Bob will answer "may" with yes
    When Alice activates "Test Vault" targeting "Grizzly Bears"
    And Alice activates "Test Vault" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Shatter" targeting "Test Vault"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"

  @cr:607.3
  Scenario: An exiled card that can't follow another onto the battlefield goes to the hand
    Given the card:
      """
      CARD Test Cradle
      COST 0
      TYPE Artifact
      ORACLE {0}: Exile target card from your graveyard.
      ORACLE {T}: You may put the exiled card onto the battlefield if it's a Giant card. If you don't put it onto the battlefield, return it to its owner's hand.
      END
      """
    And Alice controls "Test Cradle"
    And Alice has "Hill Giant", "Terror" in her graveyard
    And Alice will answer "may" with yes
    When Alice activates ability 1 of "Test Cradle" targeting "Hill Giant"
    And Alice activates ability 1 of "Test Cradle" targeting "Terror"
    And the stack resolves
    And Alice activates ability 2 of "Test Cradle"
    And the stack resolves
    Then Alice controls "Hill Giant"
    And Alice has "Terror" in hand

  @cr:601.3e
  Scenario: An Adventure in a graveyard has the flashback that instants there are given
    Given Alice controls "Lier, Disciple of the Drowned", 3 "Mountain"
    And Alice has "Bonecrusher Giant" in her graveyard
    Then Alice cannot cast "Bonecrusher Giant" in graveyard
    When Alice casts "Stomp" targeting Bob
    And the stack resolves
    Then Bob has 18 life
    And Alice has "Bonecrusher Giant" in exile

  @cr:702.146a
  Scenario: A card keeps its disturb under an effect that reaches graveyards
    Given Alice controls "Maskwood Nexus", 2 "Island"
    And Alice has "Baithook Angler" in her graveyard
    When Alice casts "Hook-Haunt Drifter"
    And the stack resolves
    Then Alice controls "Hook-Haunt Drifter"

  @cr:607.3
  Scenario: One creature among several exiled cards makes all of them count
    Given the card:
      """
      CARD Test Reliquary
      COST 0
      TYPE Artifact
      ORACLE {0}: Exile target card from your graveyard.
      ORACLE {T}: If the exiled card is a creature card, you lose life equal to its mana value.
      END
      """
    And Alice controls "Test Reliquary"
    And Alice has "Hill Giant", "Terror" in her graveyard
    When Alice activates ability 1 of "Test Reliquary" targeting "Hill Giant"
    And Alice activates ability 1 of "Test Reliquary" targeting "Terror"
    And the stack resolves
    And Alice activates ability 2 of "Test Reliquary"
    And the stack resolves
    Then Alice has 14 life
