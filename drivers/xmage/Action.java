package manaproof.xmage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import mage.MageObject;
import mage.Mana;
import mage.abilities.Ability;
import mage.abilities.ActivatedAbility;
import mage.abilities.PlayLandAbility;
import mage.abilities.SpecialAction;
import mage.abilities.SpellAbility;
import mage.abilities.common.RoomUnlockAbility;
import mage.abilities.common.TurnFaceUpAbility;
import mage.abilities.mana.ActivatedManaAbilityImpl;
import mage.cards.Card;
import mage.constants.SpellAbilityCastMode;
import mage.constants.SpellAbilityType;
import mage.constants.Zone;
import mage.game.Game;
import mage.game.events.GameEvent;
import mage.game.permanent.Permanent;
import mage.game.stack.StackObject;
import mage.players.Player;
import mage.util.CardUtil;

/** A step that is taken with priority, and what is left of its clauses. */
final class Action {
    final Wire.Step step;
    final LinkedList<List<Wire.Item>> targets;
    final Map<Wire.Way, Integer> ways = new HashMap<>();
    Integer x;
    List<Integer> modes;
    List<Wire.Item> crew;
    int life;
    ActivatedAbility ability;

    private final Play play;
    private final Game game;
    private final Player player;

    Action(Play play, Wire.Step step, Player player) {
        this.play = play;
        this.game = play.game;
        this.step = step;
        this.player = player;
        targets = new LinkedList<>(step.to != null ? List.of(List.of(step.to)) : step.targets);
        step.using.forEach(way -> ways.put(way, way.times));
        x = step.x;
        modes = step.modes;
        crew = step.with;
        life = step.life == null ? 0 : step.life;
    }

    void take() {
        List<ActivatedAbility> found = candidates();
        if (found.isEmpty()) {
            throw play.refuse(step.player + " can't " + step.verb + " " + step.object);
        }
        ability = pick(found);
        ways.keySet().removeIf(way -> isNamed(ability, way) || way.keyword == null && !"additional".equals(way.own) && isAlternative(ability));
        boolean fromHand = game.getState().getZone(ability.getSourceId()) == Zone.HAND;
        play.action = this;
        play.payment.begin(step);
        boolean done = player.activateAbility(ability, game);
        play.alive();
        play.action = null;
        play.payment.end();
        boolean unasked = ways.keySet().stream().anyMatch(way -> "additional".equals(way.own));
        if (!done && !unasked && (play.trying || x == null)) {
            throw play.refuse(step.player + " can't complete this with " + step.object);
        }
        // XMage also has permissions that need no choice, and so can't say which one was used. A card in hand needs none.
        ways.keySet().removeIf(way -> way.source != null && !fromHand);
        if (targets.stream().anyMatch(group -> !group.isEmpty())) {
            throw play.refuse(step.object + " has no slot for this target");
        }
        if (ways.keySet().stream().anyMatch(way -> "alternative".equals(way.own))) {
            throw play.refuse(step.object + " has no alternative cost that can be paid");
        }
        if (!done || !ways.isEmpty() || x != null && x > 0 || modes != null || life > 0) {
            throw play.stop("incomparable", "XMage does not ask for all that the step announces");
        }
    }

    private ActivatedAbility pick(List<ActivatedAbility> found) {
        if (found.size() > 1 && !step.is("tap")) {
            Set<UUID> payable = ((Seat) player).getPlayable(game, true, Zone.ALL, false).stream().map(Ability::getId).collect(Collectors.toSet());
            if (found.stream().anyMatch(a -> payable.contains(a.getId()))) {
                found.removeIf(a -> !payable.contains(a.getId()));
            }
        }
        if (play.trying) {
            return found.get(play.guesses.explore(found.size()));
        }
        UUID object = found.get(0).getSourceId();
        found.removeIf(a -> !a.getSourceId().equals(object));
        if (step.is("cast") && found.stream().anyMatch(a -> !isAlternative(a))) {
            found.removeIf(Action::isAlternative);
        }
        if (found.size() == 1 || step.is("tap")) {
            return found.get(0);
        }
        if (found.stream().allMatch(ActivatedManaAbilityImpl.class::isInstance)) {
            return found.get(play.choices.word(player, "color", found.stream().map(a -> Payment.colorOf((ActivatedManaAbilityImpl) a, game)).toList()));
        }
        return found.get(play.script.guess(new Script.Ask(player, List.of("priority"), null), found.size()));
    }

    private List<ActivatedAbility> candidates() {
        List<ActivatedAbility> all = new ArrayList<>();
        for (UUID uuid : play.things.among(step.object, play.things.all())) {
            MageObject object = play.things.object(uuid);
            if (object instanceof StackObject && !(object instanceof Card)) {
                continue;
            }
            List<Ability> own = new ArrayList<>();
            if (step.object.ability != null) {
                Abilities.activated(object, game).stream().skip(step.object.ability - 1).limit(1).forEach(own::addAll);
            } else if (game.getState().getZone(uuid) == Zone.COMMAND) {
                own.addAll(game.getState().getCommand().stream().filter(o -> o.getId().equals(uuid)).findFirst().orElseThrow().getAbilities());
            } else if (object instanceof Card card && !(object instanceof Permanent) && !(object instanceof StackObject)) {
                CardUtil.getObjectPartsAsObjects(card).forEach(part -> own.addAll(CardUtil.getAbilities(part, game)));
            } else {
                own.addAll(CardUtil.getAbilities(object, game));
            }
            for (Ability a : own) {
                if (a instanceof ActivatedAbility activated && all.stream().noneMatch(b -> b.getId().equals(a.getId()) && b.getSourceId().equals(a.getSourceId()))
                        && serves(activated) && isOffered(activated, object)) {
                    all.add(activated);
                }
            }
        }
        for (SpecialAction special : game.getState().getSpecialActions().getControlledBy(player.getId(), false).values()) {
            if (step.is("special", "activate") && play.things.fits(step.object, special.getSourceId()) && special.canActivate(player.getId(), game).canActivate()) {
                all.add(special);
            }
        }
        if (all.stream().anyMatch(a -> step.using.stream().anyMatch(way -> isNamed(a, way)))) {
            all.removeIf(a -> step.using.stream().noneMatch(way -> isNamed(a, way)));
        } else if (all.stream().anyMatch(Action::isAlternative) && step.using.stream().anyMatch(way -> "alternative".equals(way.own))) {
            all.removeIf(a -> !isAlternative(a));
        } else if (!step.using.isEmpty() && all.stream().anyMatch(a -> !isAlternative(a))) {
            all.removeIf(Action::isAlternative);
        }
        return all;
    }

    private static boolean isAlternative(Ability a) {
        return a instanceof SpellAbility spell && (spell.getSpellAbilityType() == SpellAbilityType.BASE_ALTERNATE
                || spell.getSpellAbilityCastMode() != SpellAbilityCastMode.NORMAL || spell.getSpellAbilityType() == SpellAbilityType.SPLIT_FUSED
                || !Keywords.namesOf(a.getClass()).isEmpty());
    }

    private static boolean isNamed(Ability a, Wire.Way way) {
        if (way.keyword == null) {
            return false;
        }
        String rule = Keywords.plain(a.getRule()), word = way.variant != null ? way.variant + "cycling" : way.keyword;
        boolean named = way.variant == null && Keywords.namesOf(a.getClass()).contains(word) || rule.startsWith(word)
                || a.getClass().getSimpleName().toLowerCase(java.util.Locale.ROOT).startsWith(word.replaceAll("[ -]", "")) && a.getClass().getName().contains(".keyword.")
                || word.equals("fuse") && a instanceof SpellAbility spell && spell.getSpellAbilityType() == SpellAbilityType.SPLIT_FUSED;
        return named && (way.cost == null || rule.contains(way.cost.toLowerCase(java.util.Locale.ROOT)));
    }

    /** Whether an ability is of the sort that the step asks for. */
    private boolean serves(ActivatedAbility a) {
        boolean plays = a instanceof SpellAbility || a instanceof PlayLandAbility;
        return switch (step.verb) {
            case "cast" -> a instanceof SpellAbility spell && (spell.getSpellAbilityType() != SpellAbilityType.TRANSFORMED_RIGHT || isAlternative(a)) && isFace(a);
            case "play" -> a instanceof PlayLandAbility && isFace(a);
            case "tap" -> a instanceof ActivatedManaAbilityImpl mana && makes(mana, Payment.parse(step.mana));
            case "special" -> a instanceof SpecialAction;
            case "turn-face-up" -> a instanceof TurnFaceUpAbility;
            case "unlock" -> a instanceof RoomUnlockAbility && isDoor(a);
            case "use" -> !plays && isNamed(a, step.keyword);
            case "activate" -> !plays && !(a instanceof SpecialAction);
            default -> Keywords.namesOf(a.getClass()).contains(step.verb);
        };
    }

    private boolean isDoor(Ability a) {
        String[] doors = game.getCard(a.getSourceId()).getMainCard().getName().split(" // ");
        return step.object.name == null || Catalog.sameName(step.object.name, doors[a.getRule().contains("left") ? 0 : doors.length - 1]);
    }

    private boolean isFace(Ability a) {
        Card face = game.getCard(a.getSourceId());
        return step.object.name == null || step.object.name.contains(" // ") || face != null && Catalog.sameName(step.object.name, face.getName())
                || face != null && a instanceof SpellAbility spell && Catalog.sameName(step.object.name, spell.getCharacteristics(game).getName());
    }

    private boolean makes(ActivatedManaAbilityImpl a, Mana wanted) {
        if (a.getNetMana(game).isEmpty() && !a.getManaCosts().isEmpty()) {
            throw play.stop("incomparable", "XMage doesn't say beforehand what " + step.object + " adds");
        }
        return a.getNetMana(game).stream().anyMatch(made -> made.count() == wanted.count() && Payment.total(Payment.lacking(Payment.amounts(wanted), made)) == 0);
    }

    /** XMage leaves the zone of a card and the rules against playing a land to the code that lists a player's options. */
    private boolean isOffered(ActivatedAbility a, MageObject object) {
        if (object instanceof Permanent permanent && (!permanent.isPhasedIn() || !(a instanceof SpecialAction) && !permanent.canUseActivatedAbilities(game))) {
            return false;
        }
        Zone zone = object instanceof StackObject ? Zone.STACK : game.getState().getZone(object.getId());
        boolean plays = a instanceof SpellAbility || a instanceof PlayLandAbility;
        if (plays && (zone == Zone.BATTLEFIELD || zone == Zone.STACK) || !plays && !a.getZone().match(zone)) {
            return false;
        }
        if (a instanceof PlayLandAbility && game.getContinuousEffects().preventedByRuleModification(
                GameEvent.getEvent(GameEvent.EventType.PLAY_LAND, a.getSourceId(), a, player.getId()), a, game, true)) {
            return false;
        }
        if (plays && !(a.getZone().match(zone) && ((Card) object).isOwnedBy(player.getId()))) {
            return ((Seat) player).getPlayable(game, true, Zone.ALL, false).stream().anyMatch(offered -> offered.getId().equals(a.getId()));
        }
        return a.canActivate(player.getId(), game).canActivate();
    }

    /** Whether a question is about what this step casts or activates. */
    boolean owns(Ability source) {
        return source != null && (source.getOriginalId().equals(ability.getOriginalId())
                || source instanceof SpellAbility && CardUtil.getMainCardId(game, source.getSourceId()).equals(CardUtil.getMainCardId(game, ability.getSourceId())));
    }

    /** Uses up a way that is named in a text, and says whether there was one. */
    boolean spend(String text, String own) {
        String plain = Keywords.plain(text).replaceAll("[ -]", "");
        for (Wire.Way way : step.using) {
            boolean named = way.keyword != null ? plain.contains(way.keyword.replaceAll("[ -]", "")) : way.own != null ? way.own.equals(own) : own.equals("alternative");
            if (ways.containsKey(way) && named && (way.cost == null || plain.contains(way.cost.toLowerCase(java.util.Locale.ROOT)))) {
                ways.compute(way, (unused, times) -> times > 1 ? times - 1 : null);
                return true;
            }
        }
        return false;
    }

    /** The items for a slot of targets, or null if the clauses have none left. */
    List<Wire.Item> slot(int least, int most, boolean last) {
        while ((least > 0 || last) && targets.size() > 1 && targets.peek().isEmpty()) {
            targets.poll(); // XMage skips an optional slot that nothing could fill, and one that the way of casting doesn't use
        }
        if (targets.isEmpty()) {
            return null;
        }
        List<Wire.Item> items = new ArrayList<>(targets.poll());
        while (items.size() < least && !targets.isEmpty()) {
            items.addAll(targets.poll());
        }
        if (items.size() > most) {
            targets.push(items.subList(most, items.size()));
            return items.subList(0, most);
        }
        return items;
    }
}
