package manaproof.xmage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mage.abilities.Ability;
import mage.abilities.keyword.FlyingAbility;
import mage.util.ClassScanner;

/** Words XMage's keyword abilities as steps do. A keyword is a class of XMage's package for them. */
final class Keywords {
    private static final String PACKAGE = FlyingAbility.class.getPackageName();
    private static final Map<Class<?>, List<String>> NAMES = new HashMap<>();

    /** Classes that cards with the keyword don't all have, or that stand for more than the keyword. */
    private static final Set<String> UNRELIABLE = Set.of("partner", "class level", "companion", "spree", "affinity", "gift", "station", "offering");

    private static final Pattern COLORED = Pattern.compile("(\\{[wubrg]}){2,}");
    private static final String EACH_COLOR = "white, from blue, from black, from red, from green";

    private Keywords() {}

    static Set<String> known() {
        Set<String> known = new TreeSet<>();
        for (Class<?> type : ClassScanner.findClasses(null, List.of(PACKAGE), Ability.class)) {
            known.addAll(namesOf(type));
        }
        known.removeAll(UNRELIABLE);
        return known;
    }

    /** The keywords that a class of ability is, its own first. */
    static List<String> namesOf(Class<?> type) {
        return NAMES.computeIfAbsent(type, start -> {
            List<String> names = new ArrayList<>();
            for (Class<?> c = start; c != Object.class && c != null; c = c.getSuperclass()) {
                if (c.getPackageName().equals(PACKAGE) && java.lang.reflect.Modifier.isPublic(c.getModifiers()) && c.getSimpleName().endsWith("Ability")) {
                    names.add(c.getSimpleName().replaceAll("Ability$", "").replaceAll("(?<=.)([A-Z])", " $1").toLowerCase(Locale.ROOT)
                            .replace("jump start", "jump-start").replace("web slinging", "web-slinging"));
                }
            }
            if (names.size() > 1 && names.contains("cycling")) {
                names.add("typecycling");
            }
            return names;
        });
    }

    /** An ability's text in lower case, without markup or reminder. */
    static String plain(String rule) {
        return rule.replaceAll("<i>\\(.*?\\)\\.?</i>|\\(.*?\\)|<[^>]*>", "").replace("&mdash;", " ").replaceAll("[.\\s]+$", "").trim().toLowerCase(Locale.ROOT);
    }

    static List<String> of(Iterable<? extends Ability> abilities) {
        List<String> words = new ArrayList<>();
        for (Ability ability : abilities) {
            List<String> names = namesOf(ability.getClass());
            if (names.isEmpty()) {
                continue;
            }
            words.addAll(names);
            String rule = plain(ability.getRule());
            if (rule.startsWith("protection from ")) {
                for (String quality : rule.substring("protection from ".length()).replaceAll("^(all colors|each color)$", EACH_COLOR).split(",? and from |, from ")) {
                    words.add("protection from " + quality);
                }
            } else if (rule.startsWith("kicker ")) {
                for (String cost : rule.substring("kicker ".length()).split(" +and/or ")) {
                    words.add("kicker " + cost.trim());
                }
            } else if (rule.matches("(equip|craft) [^{]+ (\\{\\w+})+")) {
                words.add(names.get(0) + " " + rule.substring(rule.indexOf('{')));
            } else if (rule.matches("(awaken|suspend|reinforce|impending) \\w+ +\\{.*")) {
                words.add(rule.substring(0, rule.indexOf('{')).trim());
                words.add(names.get(0) + " " + rule.substring(rule.indexOf('{')));
            } else if (rule.matches("(?s)(power-up|exhaust|boast) +(\\{[^}]+})+[:,].*")) {
                words.add(names.get(0) + " " + rule.substring(rule.indexOf('{')).split("[:,]")[0]);
            } else if (!names.contains(rule) && (rule.startsWith(names.get(0)) || rule.endsWith("walk") || rule.startsWith("megamorph"))) {
                words.add(rule);
            }
        }
        return words.stream().map(Keywords::inColorOrder).toList();
    }

    /** The protocol writes a cost's colors in the order WUBRG, and cards go round the wheel. */
    private static String inColorOrder(String word) {
        return COLORED.matcher(word).replaceAll(run -> Stream.of(run.group().split("(?<=})"))
                .sorted(Comparator.comparing(symbol -> "wubrg".indexOf(symbol.charAt(1)))).collect(Collectors.joining()));
    }
}
