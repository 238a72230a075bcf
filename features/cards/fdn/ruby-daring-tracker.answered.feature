Feature: Ruby, Daring Tracker

  @answered @model-labelled @proves:ruby-daring-tracker
  Scenario: After Alice taps Ruby, Daring Tracker for {R} and Alice attacks with Ruby, Daring Tracker, Ruby, Daring Tracker is 3/4
    Given Alice controls "Ruby, Daring Tracker", "Obsianus Golem"
    Then Alice can tap "Ruby, Daring Tracker" for {R}
    And Alice can tap "Ruby, Daring Tracker" for {G}
    And "Ruby, Daring Tracker" has haste
    When Alice taps "Ruby, Daring Tracker" for {R}
    Then Alice has {R} in her mana pool
    And "Ruby, Daring Tracker" is tapped
    When the game advances to Alice's upkeep
    And Alice attacks with "Ruby, Daring Tracker"
    And the stack resolves
    Then "Ruby, Daring Tracker" is 3/4

  @answered @model-labelled @proves:ruby-daring-tracker
  Scenario: After Alice attacks with Ruby, Daring Tracker, Bob has 19 life
    Given Alice controls "Ruby, Daring Tracker", "Hill Giant"
    When Alice attacks with "Ruby, Daring Tracker"
    And combat ends
    Then Bob has 19 life

  @answered @model-labelled @proves:ruby-daring-tracker
  Scenario: After Alice attacks Garruk Wildspeaker with Ruby, Daring Tracker, Craw Wurm, Ruby, Daring Tracker is 1/2 by Bob's precombat main phase
    Given Alice controls "Ruby, Daring Tracker", "Craw Wurm"
    And Bob controls "Garruk Wildspeaker"
    When Alice attacks "Garruk Wildspeaker" with "Ruby, Daring Tracker", "Craw Wurm"
    And the game advances to Bob's precombat main phase
    Then "Ruby, Daring Tracker" is 1/2

  @answered @model-labelled @proves:ruby-daring-tracker
  Scenario: After Alice attacks with Ruby, Daring Tracker, Grizzly Bears, Nyxborn Courser and Bob blocks Ruby, Daring Tracker with Craw Wurm, Ruby, Daring Tracker is 1/2
    Given Alice controls "Ruby, Daring Tracker", "Grizzly Bears", "Nyxborn Courser"
    And Bob controls "Craw Wurm"
    When Alice attacks with "Ruby, Daring Tracker", "Grizzly Bears", "Nyxborn Courser"
    And Bob blocks "Ruby, Daring Tracker" with "Craw Wurm"
    Then "Ruby, Daring Tracker" is 1/2

  @answered @model-labelled @proves:ruby-daring-tracker
  Scenario: After Alice taps Ruby, Daring Tracker for {G}, Alice has priority
    Given Alice controls "Ruby, Daring Tracker"
    When Alice taps "Ruby, Daring Tracker" for {G}
    Then Alice has priority
