@proves:glint-sleeve-artisan
Feature: Glint-Sleeve Artisan

  Scenario: Fabricate taken as counters
    Given Alice has "Glint-Sleeve Artisan" in hand
    And Alice has {C}{C}{W} in her mana pool
    When Alice casts "Glint-Sleeve Artisan"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Glint-Sleeve Artisan" is 3/3
    And Alice controls no "Servo"

  Scenario: Fabricate taken as Servos
    Given Alice has "Glint-Sleeve Artisan" in hand
    And Alice has {C}{C}{W} in her mana pool
    When Alice casts "Glint-Sleeve Artisan"
    And the stack resolves
    And Alice answers "may" with no
    Then "Glint-Sleeve Artisan" is 2/2
    And Alice controls 1 "Servo"

  @ruling
  Scenario: The choice is made as fabricate resolves, and takes effect at once
    Given Alice has "Glint-Sleeve Artisan" in hand
    And Alice has {C}{C}{W} in her mana pool
    When Alice casts "Glint-Sleeve Artisan"
    And the top of the stack resolves
    Then the stack is "Glint-Sleeve Artisan"
    And Alice was never asked "may"
    When the top of the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then the stack is empty
    And "Servo" is 1/1
    And "Servo" is colorless
    And "Servo" is an artifact creature

  @ruling
  Scenario: If it can't be given counters, a Servo is made
    Given Alice controls "Solemnity"
    And Alice has "Glint-Sleeve Artisan" in hand
    And Alice has {C}{C}{W} in her mana pool
    When Alice casts "Glint-Sleeve Artisan"
    And the stack resolves
    Then Alice controls 1 "Servo"
    And "Glint-Sleeve Artisan" is 2/2
    And Alice was never asked "may"

  Scenario: Flickered in response, the old trigger makes a Servo and the new one asks
    Given Alice has "Glint-Sleeve Artisan", "Cloudshift" in hand
    And Alice has {C}{C}{W}{W} in her mana pool
    When Alice casts "Glint-Sleeve Artisan"
    And the top of the stack resolves
    And Alice casts "Cloudshift" targeting "Glint-Sleeve Artisan"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Glint-Sleeve Artisan" is 3/3
    And Alice controls 1 "Servo"

  @ruling
  Scenario: Nobody can act between the fabricate choice and its result
    Given Alice has "Glint-Sleeve Artisan" in hand
    And Alice has {C}{C}{W} in her mana pool
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Glint-Sleeve Artisan"
    And the top of the stack resolves
    Then Bob can cast "Lightning Bolt" targeting "Glint-Sleeve Artisan"
    When the top of the stack resolves
    Then Alice is asked "may"
    And Bob cannot cast "Lightning Bolt" targeting "Glint-Sleeve Artisan" because of timing
    When Alice answers "may" with yes
    Then Alice has priority
    And "Glint-Sleeve Artisan" has 1 +1/+1 counter
