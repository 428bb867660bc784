import type { Random } from '../../../engine';

/** The sounds of one people's names. A stem is used once, and no two tongues can make the same name. */
interface Tongue {
  /** Each is a name and its adjective. */
  countries: string[];
  stems: string;
  endings: string;
}

const TONGUES: Tongue[] = [
  {
    countries: ['Varnau Varnauer', 'Halvern Halvernian', 'Tessau Tessauer'],
    stems: 'Arn Eschen Falk Gram Hollen Kalt Lerch Marn Rabel Stirn Ulm Wend',
    endings: 'burg heim bach feld horst stadt',
  },
  {
    countries: ['Valdora Valdoran', 'Lucenza Lucenzan', 'Sarenna Sarennese'],
    stems: 'Bell Casp Fior Lav Merl Orv Pall Rav Sov Tarv Vell Cerv',
    endings: 'ano ella etto ona isi aro',
  },
  {
    countries: ['Aubrance Aubrancian', 'Corvaine Corvainian', 'Merault Meraultese'],
    stems: 'Brise Cler Orme Cendre Vaure Givre Sorbe Lune Aube Fleu Perle Aigre',
    endings: 'mont val court lieu nay ville',
  },
  {
    countries: ['Zorvia Zorvian', 'Drevnia Drevnian', 'Kresovia Kresovian'],
    stems: 'Bor Drag Jel Kras Lub Mir Rad Slav Tren Vol Zab Dobr',
    endings: 'ov ica insk ava etz ino',
  },
  {
    countries: ['Skarland Skarlandic', 'Norvald Norvaldish', 'Hedmar Hedmarish'],
    stems: 'Ask Bjor Eld Frey Grim Hav Isa Kvel Nor Rav Sol Tors',
    endings: 'vik holm sund dal by nes',
  },
  {
    countries: ['Wessany Wessanian', 'Elmarch Elmarcher', 'Ardland Ardlandish'],
    stems: 'Arle Brack Culver Dray Fenn Harl Kest Marl Orm Rudd Tarn Wyck',
    endings: 'ford bury ton ham ley mere',
  },
  {
    countries: ['Almeda Almedan', 'Tarraz Tarrazan', 'Estrava Estravan'],
    stems: 'Alc Berr Carm Esp Guad Huelm Mond Olm Salv Talv Zarz Quint',
    endings: 'ares eda ora illa osa uez',
  },
  {
    countries: ['Ilmaria Ilmarian', 'Kaleth Kalethan', 'Suvala Suvalan'],
    stems: 'Aava Halla Ilo Kello Lumi Nuo Orra Pihla Routa Sini Tuu Vaa',
    endings: 'la joki nen koski mo ranta',
  },
];

const CONTINENTS = 'Averne Belmara Caldoria Elyria Hesperay Meridane Orlavia Thessary Verrania';

interface Names {
  name: string;
  adjective: string;
  towns: string[];
}

export function nameContinent(random: Random): string {
  return random.draw(CONTINENTS.split(' '), 1).join();
}

/** Names for up to eight countries, each in its own tongue, and for up to twelve towns in each. */
export function nameCountries(count: number, random: Random): Names[] {
  return random.draw(TONGUES, count).map(({ countries, stems, endings }) => {
    const [name = '', adjective = ''] = random.draw(countries, 1).join().split(' ');
    const ends = random.draw(endings.split(' '));
    const towns = random.draw(stems.split(' ')).map((stem, at) => stem + ends[at % ends.length]);
    return { name, adjective, towns };
  });
}
