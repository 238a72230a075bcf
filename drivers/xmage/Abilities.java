package manaproof.xmage;

import java.util.ArrayList;
import java.util.List;
import mage.MageObject;
import mage.abilities.Ability;
import mage.abilities.ActivatedAbility;
import mage.abilities.PlayLandAbility;
import mage.abilities.SpecialAction;
import mage.abilities.SpellAbility;
import mage.abilities.TriggeredAbility;
import mage.abilities.mana.ActivatedManaAbilityImpl;
import mage.game.Game;
import mage.util.CardUtil;

/** Counts an object's abilities as its text does. Each is a list, since XMage has one for each color of "Add {R} or {G}". */
final class Abilities {
    private Abilities() {}

    static List<List<Ability>> triggered(MageObject object, Game game) {
        List<List<Ability>> printed = new ArrayList<>();
        CardUtil.getAbilities(object, game).stream().filter(TriggeredAbility.class::isInstance).forEach(a -> printed.add(List.of(a)));
        return printed;
    }

    static List<List<Ability>> activated(MageObject object, Game game) {
        List<List<Ability>> printed = new ArrayList<>();
        boolean basicTypes = object.getSubtype(game).stream().anyMatch(mage.constants.SubType.getBasicLands()::contains);
        String last = null;
        for (Ability a : CardUtil.getAbilities(object, game)) {
            if (!(a instanceof ActivatedAbility) || a instanceof SpellAbility || a instanceof PlayLandAbility || a instanceof SpecialAction) {
                continue;
            }
            String shape = a instanceof ActivatedManaAbilityImpl && !basicTypes ? a.getRule().replaceAll("Add (\\{[WUBRG]})+", "") : null;
            if (shape == null || !shape.equals(last)) {
                printed.add(new ArrayList<>());
            }
            printed.get(printed.size() - 1).add(a);
            last = shape;
        }
        return printed;
    }
}
