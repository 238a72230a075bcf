Feature: Hazardroot Herbalist

  @answered @model-labelled @proves:hazardroot-herbalist
  Scenario: After Alice attacks with Grizzly Bears, Craw Wurm, Watchwolf, Hazardroot Herbalist, Zombie Token, Ancient Brontodon, Hazardroot Herbalist does not have deathtouch
    Given Alice controls "Hazardroot Herbalist", "Ancient Brontodon", "Zombie Token of Moan of the Unhallowed", "Watchwolf", "Craw Wurm", "Grizzly Bears"
    And Bob controls "Savannah Lions"
    When Alice attacks with "Craw Wurm"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Savannah Lions"
    When Alice answers "target" with "Zombie Token"
    And the stack resolves
    Then "Zombie Token" is 3/2
    And "Zombie Token" has deathtouch
    And "Hazardroot Herbalist" does not have deathtouch
    When the game advances to Alice's beginning of combat
    Then "Zombie Token" does not have deathtouch
    When Alice attacks with "Grizzly Bears", "Craw Wurm", "Watchwolf", "Hazardroot Herbalist", "Zombie Token", "Ancient Brontodon"
    And Alice answers "target" with "Hazardroot Herbalist"
    And the stack resolves
    Then "Zombie Token" is 2/2
    And "Hazardroot Herbalist" does not have deathtouch

  @answered @model-labelled @proves:hazardroot-herbalist
  Scenario: After Alice attacks with Ancient Brontodon, Alice cannot answer target with Firdoch Core
    Given Alice controls "Hazardroot Herbalist", "Ancient Brontodon", "Firdoch Core"
    When Alice attacks with "Ancient Brontodon"
    Then Alice cannot answer "target" with "Firdoch Core"

  @answered @model-labelled @proves:hazardroot-herbalist
  Scenario: After Alice attacks with Grizzly Bears, Grizzly Bears, Hazardroot Herbalist, Drake Token, Alice has priority
    Given Alice controls "Hazardroot Herbalist", "Drake Token of Talrand's Invocation", 2 "Grizzly Bears"
    When Alice attacks with "Grizzly Bears", "Grizzly Bears", "Hazardroot Herbalist", "Drake Token"
    And Alice answers "target" with "Grizzly Bears"
    Then Alice has priority

  @answered @model-labelled @proves:hazardroot-herbalist
  Scenario: After Bob attacks with Isamaru, Hound of Konda, Hazardroot Herbalist triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Hazardroot Herbalist"
    And Bob controls "Isamaru, Hound of Konda"
    When Bob attacks with "Isamaru, Hound of Konda"
    Then "Hazardroot Herbalist" triggered 0 times
    And Bob has priority
