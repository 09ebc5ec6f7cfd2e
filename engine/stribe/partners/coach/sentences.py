"""Each reason has a sentence in every language, addressed to the player to move."""

from stribe.language import Language, Translations, translate
from stribe.partners.coach.motives import Motive, PartnersMoveReason

SENTENCES: dict[tuple[Motive, str], Translations] = {
    (Motive.WINS, ""): (
        "This brings the team's last pawn into the goal and wins.",
        "Trækket bringer holdets sidste brik i mål og vinder.",
        "Trekket får lagets siste brikke i mål og vinner.",
        "Der Zug bringt die letzte Figur des Teams ins Ziel und gewinnt.",
    ),
    (Motive.ONLY_MOVE, ""): (
        "This is the only legal move.",
        "Det er det eneste lovlige træk.",
        "Det er det eneste lovlige trekket.",
        "Das ist der einzige erlaubte Zug.",
    ),
    (Motive.ONLY_MOVE, "fold"): (
        "None of your cards can be played, so you discard them and wait for the next deal.",
        "Ingen af dine kort kan spilles, så du smider dem og venter, til der gives igen.",
        "Ingen av kortene dine kan spilles, så du kaster dem og venter til neste utdeling.",
        "Keine deiner Karten ist spielbar, also wirfst du sie ab und wartest auf das nächste "
        "Geben.",
    ),
    (Motive.GIVE_NEEDED_CARD, "heart"): (
        "Your partner has no pawn in play, and needs a heart to bring one out.",
        "Din makker har ingen brik i spil og skal bruge et hjerte for at komme ud.",
        "Makkeren din har ingen brikke i spill og trenger et hjerte for å komme ut.",
        "Dein Partner hat keine Figur im Spiel und braucht ein Herz, um herauszukommen.",
    ),
    (Motive.GIVE_NEEDED_CARD, "seven"): (
        "Your partner has a pawn just outside the goal, and a 7 can be split to fit.",
        "Din makker har en brik lige uden for målet, og en 7'er kan deles, så den passer.",
        "Makkeren din har en brikke rett utenfor målet, og en sjuer kan deles så den passer.",
        "Dein Partner hat eine Figur kurz vor dem Ziel, und eine 7 lässt sich passend aufteilen.",
    ),
    (Motive.ENTERS, "gift"): (
        "Your partner can bring another pawn into play with it.",
        "Din makker kan sætte endnu en brik i spil med det.",
        "Makkeren din kan sette enda en brikke i spill med det.",
        "Dein Partner kann damit eine weitere Figur ins Spiel bringen.",
    ),
    (Motive.ENTERS, "keeps"): (
        "You keep a heart card to bring out a pawn of your own.",
        "Du beholder et hjertekort til at få din egen brik ud.",
        "Du beholder et hjertekort for å få ut din egen brikke.",
        "Du behältst eine Herzkarte, um eine eigene Figur herauszubringen.",
    ),
    (Motive.CAPTURES, "gift"): (
        "As the pawns stand, your partner can send an opponent home with it.",
        "Som brikkerne står, kan din makker slå en modstander hjem med det.",
        "Slik brikkene står, kan makkeren din slå hjem en motstander med det.",
        "Wie die Figuren stehen, kann dein Partner damit einen Gegner nach Hause schicken.",
    ),
    (Motive.LOCKS, "gift"): (
        "As the pawns stand, your partner can lock a pawn in the goal with it.",
        "Som brikkerne står, kan din makker låse en brik fast i målet med det.",
        "Slik brikkene står, kan makkeren din låse en brikke fast i målet med det.",
        "Wie die Figuren stehen, kann dein Partner damit eine Figur im Ziel festsetzen.",
    ),
    (Motive.BACK_FOUR_SHORTCUT, "gift"): (
        "Your partner can go back 4 past the start, which is the shortest way to the goal.",
        "Din makker kan gå fire tilbage forbi startfeltet, den korteste vej til målet.",
        "Makkeren din kan gå fire tilbake forbi startfeltet, den korteste veien til målet.",
        "Dein Partner kann vier zurück am Startfeld vorbei, den kürzesten Weg ins Ziel.",
    ),
    (Motive.HELP_PARTNER, "gift"): (
        "As the pawns stand, your partner can bring the team forward with it.",
        "Som brikkerne står, kan din makker bringe holdet frem med det.",
        "Slik brikkene står, kan makkeren din få laget framover med det.",
        "Wie die Figuren stehen, kann dein Partner das Team damit voranbringen.",
    ),
    (Motive.HELP_PARTNER, "spare"): (
        "As the pawns stand, this card brings you no further, so you can spare it.",
        "Som brikkerne står, bringer kortet dig ikke videre, så du kan undvære det.",
        "Slik brikkene står, får kortet deg ikke videre, så du kan avse det.",
        "Wie die Figuren stehen, bringt dich die Karte nicht weiter, also kannst du sie entbehren.",
    ),
    (Motive.HELP_PARTNER, "keeps"): (
        "You keep a card that takes you at least as far, so you can spare this one.",
        "Du beholder et kort, der bringer dig mindst lige så langt, så du kan undvære dette.",
        "Du beholder et kort som tar deg minst like langt, så du kan avse dette.",
        "Du behältst eine Karte, die dich mindestens so weit bringt, und kannst diese entbehren.",
    ),
    (Motive.HELP_PARTNER, "no use yet"): (
        "This is your best card as the pawns stand, and your partner gains nothing by it yet.",
        "Det er dit bedste kort, som brikkerne står, og din makker får endnu intet ud af det.",
        "Det er ditt beste kort slik brikkene står, og makkeren din får ennå ingenting ut av det.",
        "Wie die Figuren stehen, ist das deine beste Karte, und deinem Partner nützt sie noch "
        "nicht.",
    ),
    (Motive.LOSES_OWN_PAWN, ""): (
        "The pawn lands on a stack and is sent home.",
        "Brikken lander på en stak og bliver slået hjem.",
        "Brikken lander på en stabel og blir slått hjem.",
        "Die Figur landet auf einem Stapel und muss nach Hause.",
    ),
    (Motive.CAPTURES_PARTNER, ""): (
        "This sends your partner's pawn home.",
        "Trækket slår din makkers brik hjem.",
        "Trekket slår hjem brikken til makkeren din.",
        "Der Zug schickt die Figur deines Partners nach Hause.",
    ),
    (Motive.CAPTURES, ""): (
        "This sends an opponent's pawn home.",
        "Trækket slår en modstanders brik hjem.",
        "Trekket slår hjem en av motstandernes brikker.",
        "Der Zug schickt eine gegnerische Figur nach Hause.",
    ),
    (Motive.LOCKS, ""): (
        "This locks a pawn in the goal for good.",
        "Trækket låser en brik fast i målet.",
        "Trekket låser en brikke fast i målet.",
        "Der Zug setzt eine Figur endgültig im Ziel fest.",
    ),
    (Motive.BACK_FOUR_SHORTCUT, ""): (
        "Going back 4 past the start is the shortest way to the goal.",
        "Fire tilbage forbi startfeltet er den korteste vej til målet.",
        "Fire tilbake forbi startfeltet er den korteste veien til målet.",
        "Vier zurück am Startfeld vorbei ist der kürzeste Weg ins Ziel.",
    ),
    (Motive.BACK_FOUR_SHORTCUT, "keeps"): (
        "You keep the back 4 for a pawn on or just past the start: a shortcut to the goal.",
        "Du gemmer 4'eren til en brik på eller lige efter startfeltet: en genvej til målet.",
        "Du sparer fireren til en brikke på eller rett etter startfeltet: en snarvei til målet.",
        "Du behältst die 4 für eine Figur auf oder kurz nach dem Startfeld: eine Abkürzung ins "
        "Ziel.",
    ),
    (Motive.ENTERS, ""): (
        "This brings a pawn into play.",
        "Trækket sætter en brik i spil.",
        "Trekket setter en brikke i spill.",
        "Der Zug bringt eine Figur ins Spiel.",
    ),
    (Motive.HELP_PARTNER, ""): (
        "This advances your partner, and all eight pawns must arrive.",
        "Trækket bringer din makker frem, og alle otte brikker skal i mål.",
        "Trekket hjelper makkeren din fram, og alle åtte brikkene skal i mål.",
        "Der Zug bringt deinen Partner voran, und alle acht Figuren müssen ins Ziel.",
    ),
    (Motive.HELP_PARTNER, "unblocks"): (
        "This clears your start, so your partner can pass.",
        "Trækket rydder dit startfelt, så din makker kan komme forbi.",
        "Trekket rydder startfeltet ditt, så makkeren din kan komme forbi.",
        "Der Zug räumt dein Startfeld, sodass dein Partner vorbeikommt.",
    ),
    (Motive.HELP_PARTNER, "sets back"): (
        "This sets your partner back, whose pawns count as much as yours.",
        "Trækket sætter din makker tilbage, og makkerens brikker tæller lige så meget som dine.",
        "Trekket setter makkeren din tilbake, og makkerens brikker teller like mye som dine.",
        "Der Zug wirft deinen Partner zurück, dessen Figuren so viel zählen wie deine.",
    ),
    (Motive.STACK_SHIELD, ""): (
        "This forms a stack, which cannot be hit or swapped. An attacker goes home.",
        "Trækket danner en stak, som hverken kan slås eller byttes. En angriber ryger hjem.",
        "Trekket lager en stabel, som verken kan slås eller byttes. En angriper må hjem.",
        "Der Zug bildet einen Stapel, der weder geschlagen noch getauscht werden kann. Ein "
        "Angreifer muss nach Hause.",
    ),
    (Motive.STACK_SHIELD, "breaks"): (
        "This breaks up a stack, and a pawn on its own can be hit or swapped.",
        "Trækket bryder en stak op, og en brik, der står alene, kan slås eller byttes.",
        "Trekket bryter opp en stabel, og en brikke som står alene, kan slås eller byttes.",
        "Der Zug löst einen Stapel auf, und eine einzelne Figur kann geschlagen oder getauscht "
        "werden.",
    ),
    (Motive.HOLD_START, ""): (
        "The pawn on the start blocks an opponent who is close behind.",
        "Brikken på startfeltet spærrer for en modstander, der er tæt på.",
        "Brikken på startfeltet sperrer for en motstander som er like bak.",
        "Die Figur auf dem Startfeld blockiert einen Gegner dicht dahinter.",
    ),
    (Motive.HOLD_START, "partner"): (
        "The pawn on your start holds up your partner.",
        "Brikken på dit startfelt spærrer for din makker.",
        "Brikken på startfeltet ditt sperrer for makkeren din.",
        "Die Figur auf deinem Startfeld hält deinen Partner auf.",
    ),
    (Motive.BOUNCES, ""): (
        "The pawn turns in the goal zone and takes its remaining steps backward.",
        "Brikken vender i målzonen og går de sidste skridt baglæns.",
        "Brikken snur i målsonen og går de siste stegene bakover.",
        "Die Figur kehrt im Zielbereich um und geht die restlichen Schritte rückwärts.",
    ),
}


def sentence(reason: PartnersMoveReason, language: Language) -> str:
    return translate(SENTENCES[reason.code, reason.variant], language)
