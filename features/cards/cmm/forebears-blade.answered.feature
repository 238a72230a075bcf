Feature: Forebear's Blade

  @answered @model-labelled @proves:forebears-blade
  Scenario: Craw Wurm has vigilance
    Given Alice controls "Craw Wurm", "Forebear's Blade"
    And "Forebear's Blade" is attached to "Craw Wurm"
    Then "Craw Wurm" is 9/4
    And "Craw Wurm" has trample
    And "Craw Wurm" has vigilance

  @answered @model-labelled @proves:forebears-blade
  Scenario: Alice cannot use equip of Forebear's Blade because of cost
    Given Alice controls "Grizzly Bears", "Forebear's Blade", "Forest", "Swamp"
    Then Alice cannot use equip of "Forebear's Blade" because of cost

  @answered @model-labelled @proves:forebears-blade
  Scenario: Alice can use equip of Forebear's Blade
    Given Alice controls "Craw Wurm", "Forebear's Blade", 3 "Swamp"
    Then Alice can use equip of "Forebear's Blade"

  @answered @model-labelled @proves:forebears-blade
  Scenario: After Alice casts Murder targeting Air Elemental, Alice has priority
    Given Alice controls "Air Elemental", "Forebear's Blade", 3 "Swamp"
    And Alice has "Murder" in hand
    And "Forebear's Blade" is attached to "Air Elemental"
    When Alice casts "Murder" targeting "Air Elemental"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:forebears-blade
  Scenario: After Alice casts Murder targeting Grizzly Bears, Forebear's Blade is attached to Craw Wurm
    Given Alice controls "Grizzly Bears", "Forebear's Blade", "Craw Wurm", 3 "Swamp"
    And Alice has "Murder" in hand
    And "Forebear's Blade" is attached to "Grizzly Bears"
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then "Forebear's Blade" is attached to "Craw Wurm"

  @answered @model-labelled @proves:forebears-blade
  Scenario: After Alice casts Murder targeting Saproling Token, Alice cannot answer target with Craw Wurm
    Given Alice controls "Saproling Token of Sprout", "Forebear's Blade", "Grizzly Bears", 3 "Swamp", "Savannah Lions"
    And Alice has "Murder" in hand
    And Bob controls "Craw Wurm"
    And "Forebear's Blade" is attached to "Saproling Token"
    When Alice casts "Murder" targeting "Saproling Token"
    And the stack resolves
    Then Alice cannot answer "target" with "Craw Wurm"
