Feature: Paying with many lands that each make two mana

  Scenario: No choice of them makes an odd amount, and the spell is still paid for
    Given Alice controls "Zendikar Resurgent", 12 "Badlands", 12 "Savannah", 12 "Tropical Island", 12 "Scrubland", 12 "Volcanic Island"
    And Alice has "Blaze" in hand
    And Bob has 200 life
    When Alice casts "Blaze" with X=78 targeting Bob
    And the stack resolves
    Then Bob has 122 life
