import { hasInnerOffsets, type Item } from '../protect/item.js';
import { fold } from '../text/fold.js';

/** Parts of the labels that annotation schemes use for names, places and identifiers. */
const NAMING_PARTS = new Set(
  `name names firstname lastname surname fullname username initials person per patient doctor hcw
  physician clinician provider staff org organization organisation company employer hospital
  facility institution vendor gpe loc location place address street city town county state country
  zip zipcode postcode id ids idnum identifier mrn medicalrecord ssn nhs account license licence
  healthplan bioid serial phone telephone fax email url ip ipaddr contact phi pii
  nombre apellido apellidos calle territorio pais institucion centro correo telefono
  nom prenom ville adresse hopital ort stadt strasse nome cidade endereco`.split(/\s+/),
);
const DRUG_PARTS = new Set(
  'drug drugs medication medications medicine med meds chemical brand farmaco medicamento'.split(
    ' ',
  ),
);
/** `DISEASE_NAME` and `BODY_LOCATION` label no person or place. */
const CLINICAL_PARTS = new Set(
  `disease diagnosis symptom problem condition test procedure treatment body anatomy anatomical
  dose dosage route frequency duration form reason age sex gender`.split(/\s+/),
);

function partsOf(label: string): string[] {
  const spaced = label.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return fold(spaced)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .split(/[^\p{L}]+/u);
}

/** `always` holds even against the glossary; a drug yields to it. */
export type Keeping = 'always' | 'drug' | null;

/** Decides by their labels which spans stay as written in a translation. */
export class KeptSpans {
  private readonly keepLabels: ReadonlySet<string>;
  private readonly byLabel = new Map<string, Keeping>();

  constructor(keepLabels: readonly string[]) {
    this.keepLabels = new Set(keepLabels.map(fold));
  }

  keepingOf(item: Item): Keeping {
    if (hasInnerOffsets(item)) return 'always';
    const keepings = item.spans.map(({ span }) => this.keepingOfLabel(span.label));
    return keepings.includes('always') ? 'always' : keepings.includes('drug') ? 'drug' : null;
  }

  private keepingOfLabel(label: string): Keeping {
    if (!this.byLabel.has(label)) {
      const has = (known: ReadonlySet<string>): boolean =>
        partsOf(label).some((part) => known.has(part));
      const byMeaning = has(CLINICAL_PARTS)
        ? null
        : has(DRUG_PARTS)
          ? 'drug'
          : has(NAMING_PARTS)
            ? 'always'
            : null;
      this.byLabel.set(label, this.keepLabels.has(fold(label)) ? 'always' : byMeaning);
    }
    return this.byLabel.get(label)!;
  }
}
