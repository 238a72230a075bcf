package manaproof.xmage;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Predicate;
import mage.cards.Card;
import mage.cards.CardImpl;
import mage.cards.CardSetInfo;
import mage.cards.ExpansionSet;
import mage.cards.Sets;
import mage.cards.repository.CardRepository;
import mage.constants.CardType;
import mage.constants.Rarity;
import mage.game.permanent.token.Token;
import mage.util.ClassScanner;

/** XMage's cards and tokens by name, without its database. */
final class Catalog {
    static final String FILLER = "Filler";

    private record Printing(String set, ExpansionSet.SetCardInfo info) {}

    private static final Map<String, Printing> PRINTINGS = new HashMap<>();
    private static final Map<String, String> FOLDED = new HashMap<>();
    private static List<Token> allTokens;

    static {
        for (ExpansionSet set : Sets.getInstance().values()) {
            set.getSetCardInfo().forEach(info -> PRINTINGS.putIfAbsent(fold(info.getName()), new Printing(set.getCode(), info)));
        }
    }

    private Catalog() {}

    static String fold(String name) {
        return FOLDED.computeIfAbsent(name, n -> Normalizer.normalize(n, Normalizer.Form.NFD).replaceAll("\\p{M}", "").toLowerCase(Locale.ROOT));
    }

    /** Whether two names are the same, where a token's may lack its last word. */
    static boolean sameName(String wanted, String name) {
        return fold(name).equals(fold(wanted)) || fold(name).equals(fold(wanted) + " token") || fold(wanted).equals(fold(name) + " token");
    }

    /** A new card, given its whole name or that of its front face, or null. */
    static Card find(String name) {
        if (name.equals(FILLER)) {
            return new Filler();
        }
        Printing p = PRINTINGS.getOrDefault(fold(name), PRINTINGS.get(fold(name.split(" // ")[0])));
        return p == null ? null : CardImpl.createCard(p.info.getCardClass(), new CardSetInfo(p.info.getName(), p.set, p.info.getCardNumber(), p.info.getRarity()));
    }

    static Card card(String name) {
        Card card = find(name);
        if (card == null) {
            throw new Stop("unsupported", "XMage lacks the card \"" + name + '"');
        }
        return card;
    }

    /** The token that its maker's abilities hold, or else the only kind that is printed alike. */
    static Token token(Wire.Thing wanted) {
        List<Token> found = new ArrayList<>();
        collect(card(wanted.madeBy).getAbilities(), found, Collections.newSetFromMap(new IdentityHashMap<>()));
        found.removeIf(token -> !printedAs(token, wanted));
        if (found.isEmpty()) {
            everyToken().stream().filter(token -> printedAs(token, wanted)).forEach(found::add);
        }
        if (found.stream().map(token -> token.getAbilities().getRules(false)).distinct().count() != 1) {
            throw new Stop("unsupported", "the adapter can't tell which of XMage's tokens \"" + wanted.name + "\" is");
        }
        return found.get(0).copy();
    }

    private static boolean printedAs(Token token, Wire.Thing wanted) {
        return sameName(wanted.name, token.getName()) && Observer.colors(token.getColor()).equals(wanted.colors == null ? List.of() : wanted.colors)
                && token.getPower().getValue() == (wanted.power == null ? 0 : wanted.power)
                && token.getToughness().getValue() == (wanted.toughness == null ? 0 : wanted.toughness)
                && token.isArtifact() == wanted.types.contains("artifact");
    }

    private static void collect(Object from, List<Token> found, Set<Object> seen) {
        if (from == null || from instanceof Enum || !seen.add(from)) {
            return;
        }
        if (from instanceof Token token) {
            found.add(token);
        } else if (from instanceof Collection<?> items) {
            items.forEach(item -> collect(item, found, seen));
        } else if (from instanceof Map<?, ?> map) {
            map.values().forEach(item -> collect(item, found, seen));
        }
        for (Class<?> type = from.getClass(); type.getName().startsWith("mage."); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    collect(Hidden.get(type, from, field.getName()), found, seen);
                }
            }
        }
    }

    private static List<Token> everyToken() {
        if (allTokens == null) {
            allTokens = new ArrayList<>();
            for (Class<?> type : ClassScanner.findClasses(null, List.of(Token.class.getPackageName()), Token.class)) {
                try {
                    allTokens.add((Token) type.getConstructor().newInstance());
                } catch (ReflectiveOperationException e) {
                    continue; // it takes arguments, so only its maker can tell what it is
                }
            }
        }
        return allTokens;
    }

    /** Has XMage offer these names where a card's name is chosen, each where its card fits. It would read them from its database. */
    static void offerNames(Collection<String> names) {
        Map<String, Predicate<Card>> queries = Map.of("getNames", c -> true, "getLandNames", Card::isLand, "getNonLandNames", c -> !c.isLand(),
                "getNonbasicLandNames", c -> c.isLand() && !c.isBasic(), "getNotBasicLandNames", c -> !c.isBasic(),
                "getCreatureNames", Card::isCreature, "getArtifactNames", Card::isArtifact,
                "getNonLandAndNonCreatureNames", c -> !c.isLand() && !c.isCreature(), "getNonArtifactAndNonLandNames", c -> !c.isLand() && !c.isArtifact());
        Map<String, Set<String>> cache = Hidden.get(CardRepository.class, null, "namesQueryCache");
        queries.keySet().forEach(query -> cache.put(query, new TreeSet<>(Set.of("No such card", "Nor such a card"))));
        for (String name : names) {
            Card card = find(PRINTINGS.containsKey(fold(name)) ? name : wholeName(name));
            queries.forEach((query, fits) -> {
                if (card != null && !name.contains(" // ") && fits.test(card)) {
                    cache.get(query).add(sameName(name, card.getName()) ? card.getName() : name);
                }
            });
        }
    }

    private static String wholeName(String half) {
        return PRINTINGS.keySet().stream().filter(name -> name.startsWith(fold(half) + " // ") || name.endsWith(" // " + fold(half))).findFirst().orElse(half);
    }

    /** A colorless sorcery with no cost and no abilities. */
    private static final class Filler extends CardImpl {
        Filler() {
            super((UUID) null, new CardSetInfo(FILLER, "", "0", Rarity.COMMON), new CardType[] {CardType.SORCERY}, "");
        }

        private Filler(Filler card) {
            super(card);
        }

        @Override
        public Filler copy() {
            return new Filler(this);
        }
    }
}
