package manaproof.xmage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import mage.ConditionalMana;
import mage.Mana;
import mage.abilities.Ability;
import mage.abilities.SpecialAction;
import mage.abilities.costs.common.TapSourceCost;
import mage.abilities.costs.mana.GenericManaCost;
import mage.abilities.costs.mana.ManaCost;
import mage.abilities.costs.mana.VariableManaCost;
import mage.abilities.effects.Effect;
import mage.abilities.mana.ActivatedManaAbilityImpl;
import mage.abilities.mana.builder.ConditionalManaBuilder;
import mage.game.Game;
import mage.game.permanent.Permanent;
import mage.players.Player;

/** Pays mana as the language does, which XMage leaves to its players. Amounts are W, U, B, R, G, C, and then generic or any. */
final class Payment {
    static final List<String> COLORS = List.of("white", "blue", "black", "red", "green", "colorless");
    private static final String LETTERS = "WUBRGC";
    private static final int GENERIC = 6, MOST_REQUESTS = 100;

    /** The mana that the ability under way is activated for, or null. */
    int[] wanted;
    /** The object that convoke, improvise or delve is about to use, or null. */
    UUID helper;

    private final Play play;
    private final List<Wire.Item> named = new ArrayList<>();
    private final Set<UUID> busy = new HashSet<>();
    private boolean onlyNamed;
    /** How often XMage has asked for mana since the last action began. */
    private int requests;

    private record Source(ActivatedManaAbilityImpl ability, Mana makes) {}

    Payment(Play play) {
        this.play = play;
    }

    static Mana parse(String symbols) {
        int[] n = new int[GENERIC + 1];
        for (String symbol : symbols.substring(1, symbols.length() - 1).split("}\\{")) {
            n[LETTERS.contains(symbol) ? LETTERS.indexOf(symbol) : GENERIC] += symbol.matches("\\d+") ? Integer.parseInt(symbol) : 1;
        }
        return new Mana(n[0], n[1], n[2], n[3], n[4], n[GENERIC], 0, n[5]);
    }

    static int[] amounts(Mana m) {
        return new int[] {m.getWhite(), m.getBlue(), m.getBlack(), m.getRed(), m.getGreen(), m.getColorless(), m.getGeneric() + m.getAny()};
    }

    static int total(int[] amounts) {
        return Arrays.stream(amounts).sum();
    }

    static Mana pool(Player player) {
        Mana pool = player.getManaPool().getMana();
        player.getManaPool().getConditionalMana().forEach(pool::add);
        return pool;
    }

    static String symbols(Mana mana) {
        StringBuilder symbols = new StringBuilder();
        for (int i = 0; i < GENERIC; i++) {
            symbols.append(("{" + LETTERS.charAt(i) + "}").repeat(amounts(mana)[i]));
        }
        return symbols.toString();
    }

    static String colorOf(ActivatedManaAbilityImpl ability, Game game) {
        return colorOf(ability.getNetMana(game).stream().map(Payment::symbols).filter(s -> !s.isEmpty()).findFirst().orElse("{C}"));
    }

    /** The color of the first symbol, with or without its braces. */
    static String colorOf(String symbols) {
        return COLORS.get(LETTERS.indexOf(symbols.replace("{", "").charAt(0)));
    }

    /** What is still owed after some mana is spent on it. */
    static int[] lacking(int[] owed, Mana mana) {
        int[] rest = owed.clone(), made = amounts(mana);
        int spare = 0;
        for (int i = 0; i < GENERIC; i++) {
            int spent = Math.min(rest[i], made[i]), wild = i < COLORS.indexOf("colorless") ? Math.min(rest[i] - spent, made[GENERIC]) : 0;
            rest[i] -= spent + wild;
            made[GENERIC] -= wild;
            spare += made[i] - spent;
        }
        rest[GENERIC] = Math.max(rest[GENERIC] - spare - made[GENERIC], 0);
        return rest;
    }

    void begin(Wire.Step step) {
        requests = 0;
        named.addAll(step.payWith);
        onlyNamed = !step.payWith.isEmpty();
        wanted = step.mana == null ? null : amounts(parse(step.mana));
    }

    void end() {
        named.clear();
        onlyNamed = false;
        wanted = null;
    }

    /** The color to pick among some for the ability under way, or null if no mana is being made for anything. */
    String color(List<String> offered) {
        if (wanted == null) {
            return null;
        }
        for (int i = 0; i < GENERIC; i++) {
            if (wanted[i] > 0 && offered.contains(COLORS.get(i))) {
                wanted[i]--;
                return COLORS.get(i);
            }
        }
        return offered.contains("colorless") && helper != null ? "colorless" : offered.get(0);
    }

    /** Makes some mana for a cost, or is false if it can't be paid. */
    boolean pay(Player player, Ability paid, ManaCost cost) {
        ManaCost unpaid = cost instanceof VariableManaCost x ? new GenericManaCost(x.getAmount() - x.getPayment().count()) : cost.getUnpaid();
        Wire.Step step = play.peek();
        if (play.action == null && named.isEmpty() && step != null && step.is("pay") && step.player.equals(player.getName())) {
            named.addAll(play.take().payWith);
        }
        if (++requests > MOST_REQUESTS) {
            throw play.stop("incomparable", "XMage asks for a payment again and again");
        }
        int[] outer = wanted;
        player.setPayManaMode(true);
        try {
            if (!named.isEmpty() && busy.isEmpty()) {
                return payNamed(player, paid, unpaid);
            }
            List<List<Source>> sources = onlyNamed && busy.isEmpty() ? List.of() : sources(player, paid, unpaid, play.trying);
            for (boolean exact : new boolean[] {true, false}) {
                for (Mana owed : unpaid.getOptions(false)) {
                    Source first = plan(sources, 0, amounts(owed), exact, new HashSet<>());
                    if (first != null) {
                        return activate(player, first, amounts(owed));
                    }
                }
            }
            // Effects may add mana or let it be spent otherwise. XMage takes an action back if it still can't be paid.
            if (play.action != null && !sources.isEmpty()) {
                return activate(player, best(sources.get(0), amounts(unpaid.getMana())), amounts(unpaid.getMana()));
            }
            return play.trying && !onlyNamed && special(player, null, unpaid);
        } finally {
            wanted = outer;
            player.setPayManaMode(!busy.isEmpty());
        }
    }

    /** Whether the pool and the sources that only need tapping can pay a cost. */
    boolean canPay(Player player, Ability paid, Mana cost) {
        int[] owed = lacking(amounts(cost), pool(player));
        return total(owed) == 0 || plan(sources(player, paid, null, true), 0, owed, false, new HashSet<>()) != null;
    }

    private static Source best(List<Source> ways, int[] owed) {
        return ways.stream().min(Comparator.comparing((Source s) -> total(lacking(owed, s.makes)) * 2 + (lacking(owed, s.makes)[GENERIC] < owed[GENERIC] ? 1 : 0))).orElseThrow();
    }

    private boolean payNamed(Player player, Ability paid, ManaCost unpaid) {
        int[] owed = amounts(unpaid.getMana());
        for (Wire.Item item = named.remove(0); ; item = named.remove(0)) {
            Wire.Item meant = item;
            List<Source> ways = sources(player, paid, unpaid, true).stream().filter(of -> play.things.fits(meant, of.get(0).ability.getSourceId())).findFirst().orElse(null);
            if (ways == null && play.game.getState().getSpecialActions().getControlledBy(player.getId(), false).values().stream().anyMatch(a -> play.things.fits(meant, a.getSourceId()))) {
                throw play.stop("incomparable", "XMage has this special action only with priority");
            }
            if (ways != null ? !activate(player, best(ways, owed), owed) : !special(player, item, unpaid)) {
                return false;
            }
            if (named.isEmpty() || ways == null) {
                return true;
            }
            owed = lacking(owed, best(ways, owed).makes);
        }
    }

    /** Pays one mana by convoke or its like, with the object that an item names or else with any. */
    private boolean special(Player player, Wire.Item item, ManaCost unpaid) {
        for (SpecialAction action : play.game.getState().getSpecialActions().getControlledBy(player.getId(), true).values()) {
            var targets = !action.getTargets().isEmpty() ? action.getTargets() : action.getCosts().getTargets();
            Set<UUID> possible = targets.isEmpty() ? Set.of() : targets.get(0).possibleTargets(player.getId(), action, play.game);
            List<UUID> found = item == null ? play.things.inOrder(possible) : play.things.among(item, possible);
            if (!found.isEmpty()) {
                helper = found.get(0);
                wanted = amounts(unpaid.getMana());
                boolean done = player.activateAbility(action, play.game);
                helper = null;
                return done;
            }
        }
        return false;
    }

    private boolean activate(Player player, Source source, int[] owed) {
        wanted = amounts(source.makes);
        for (int i = 0; i < GENERIC && wanted[GENERIC] > 0; i++) {
            int more = Math.min(Math.max(owed[i] - wanted[i], 0), wanted[GENERIC]);
            wanted[i] += more;
            wanted[GENERIC] -= more;
        }
        busy.add(source.ability.getSourceId());
        boolean done = player.activateAbility(source.ability, play.game);
        busy.remove(source.ability.getSourceId());
        return done;
    }

    /** The ways in which each permanent can make mana, lands first. Unless any will do, they only need tapping. */
    private List<List<Source>> sources(Player player, Ability paid, ManaCost unpaid, boolean any) {
        Game game = play.game;
        List<Permanent> permanents = new ArrayList<>(game.getBattlefield().getAllActivePermanents(player.getId()));
        permanents.sort(Comparator.comparing(p -> !p.isLand(game)));
        List<List<Source>> sources = new ArrayList<>();
        for (Permanent permanent : permanents) {
            boolean tapsItself = play.action != null && paid != null && permanent.getId().equals(paid.getSourceId())
                    && paid.getCosts().stream().anyMatch(cost -> cost instanceof TapSourceCost && !cost.isPaid());
            if (tapsItself || busy.contains(permanent.getId()) || !permanent.canUseActivatedAbilities(game)) {
                continue;
            }
            List<Source> ways = new ArrayList<>();
            for (Ability a : permanent.getAbilities(game)) {
                if (a instanceof ActivatedManaAbilityImpl ability && (any && (a.getManaCosts().isEmpty() || onlyNamed) || onlyTaps(a))
                        && ability.canActivate(player.getId(), game).canActivate()) {
                    for (Mana made : netMana(ability)) {
                        if (made.count() > 0 && (!(made instanceof ConditionalMana bound) || paid == null || bound.apply(paid, game, permanent.getId(), unpaid))) {
                            ways.add(new Source(ability, made));
                        }
                    }
                }
            }
            // A way that costs nothing more comes before one that hurts.
            ways.sort(Comparator.comparing(s -> s.ability.getEffects().size() + s.ability.getCosts().size()));
            if (!ways.isEmpty()) {
                sources.add(ways);
            }
        }
        return sources;
    }

    /** What an ability makes, with the restrictions that XMage leaves out unless it is listing options. */
    private List<Mana> netMana(ActivatedManaAbilityImpl ability) {
        List<Mana> made = ability.getNetMana(play.game);
        for (Effect effect : ability.getEffects()) {
            if (effect.getClass().getName().contains(".mana.AddConditionalMana")) {
                ConditionalManaBuilder builder = Hidden.get(effect.getClass(), effect, "manaBuilder");
                return made.stream().<Mana>map(mana -> mana instanceof ConditionalMana ? mana : builder.setMana(mana, ability, play.game).build()).toList();
            }
        }
        return made;
    }

    private static boolean onlyTaps(Ability a) {
        return a.getManaCosts().isEmpty() && !a.getCosts().isEmpty() && a.getCosts().stream().allMatch(TapSourceCost.class::isInstance);
    }

    /** The first source of a payment that uses the earliest ones that it can, or null. */
    private static Source plan(List<List<Source>> sources, int from, int[] owed, boolean exact, Set<String> hopeless) {
        if (!hopeless.add(from + Arrays.toString(owed))) {
            return null;
        }
        for (int i = from; i < sources.size(); i++) {
            for (Source source : sources.get(i)) {
                int[] rest = lacking(owed, source.makes);
                int spent = total(owed) - total(rest);
                if (spent > 0 && (!exact || spent == source.makes.count()) && (total(rest) == 0 || plan(sources, i + 1, rest, exact, hopeless) != null)) {
                    return source;
                }
            }
        }
        return null;
    }
}
