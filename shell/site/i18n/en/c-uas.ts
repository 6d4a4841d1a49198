import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { routes, TO_FORM } from './routes';

export const drones = {
  seo: {
    title: 'C-UAS: counter-drone testing and advice in Poland',
    description:
      'Independent counter-drone advice and testing in Poland: site surveys, spectrum analysis, field trials and legal audits. We sell no hardware.',
    keywords:
      'C-UAS Poland, counter-drone systems, drone detection, jammer testing, critical infrastructure',
  },
  hero: {
    label: 'Protection against drones',
    title: 'We test whether your system will spot a drone',
    lead: 'We are independent advisers and sell no hardware. We help you choose a [[C-UAS]] system, test it at your site and establish how Polish law allows you to respond.',
    actions: {
      requestQuote: { label: 'Request a quote', href: TO_FORM },
      jamDrones: { label: 'Who may jam drones', href: '#law' },
    },
  },
  drawing: {
    description:
      'A drone approaches a site through three zones: detection, tracking and identification.',
    caption:
      'Detection, tracking, identification. Our tests measure how long each zone gives you to decide.' /** From the outside in. */,
    stages: {
      detect: { name: 'Detect', note: 'anything there?' },
      track: { name: 'Track', note: 'where is it going?' },
      identify: { name: 'Identify', note: 'what is it?' },
    },
    site: 'Protected site',
  },
  keyFacts: {
    audience:
      'Site operators buying a system, accepting delivery of one or checking one already in use.',
    outcome: 'A coverage map, a test report, a legal assessment and a procedure for your guards.',
    duration:
      'Usually {duration.drones} {week|weeks}, including a few days on site. Timing depends on the weather and any permits.',
  },
  areas: {
    id: 'applications',
    label: 'Sites at risk',
    title: 'Where a drone becomes a threat',
    intro: 'It can watch, carry a payload or halt operations just by being there.',
    items: {
      criticalInfrastructure: {
        title: 'Critical infrastructure',
        text: 'Power stations, substations, fuel depots and water intakes.',
      },
      airportsPorts: {
        title: 'Airports and ports',
        text: 'Places where a single flight can stop all traffic.',
      },
      industrialSites: {
        title: 'Industrial sites',
        text: 'Chemical plants, warehouses and research centres.',
      },
      governmentSites: {
        title: 'Government sites',
        text: 'Public offices, military bases and prisons.',
      },
      majorEvents: {
        title: 'Major events',
        text: 'Matches, concerts and other events that need temporary protection.',
      },
      dataCentres: {
        title: 'Data centres',
        text: 'Cooling, power and antennas exposed from above.',
      },
    },
  },
  scope: {
    id: 'services',
    label: 'Services',
    title: 'From site survey to guard training',
    intro:
      'Each service is available separately. If you have yet to buy equipment, we suggest starting with the first three.',
    items: {
      siteSurveys: {
        title: 'Site surveys',
        text: 'We identify likely approach routes, blind spots and sensor positions.',
      },
      radioSpectrum: {
        title: 'Radio spectrum analysis',
        text: 'We measure background radio noise and look for sources of false alarms.',
      },
      legalAudit: {
        title: 'Legal audit',
        text: 'We establish which measures you may use and which permits they require.',
      },
      technicalDocumentation: {
        title: 'Technical documentation',
        text: 'We write the protection strategy, tender requirements and acceptance criteria.',
      },
      communicationsTesting: {
        title: 'Communications testing',
        text: "We examine drone control links and the system's effect on your site's communications.",
      },
      fieldTrials: {
        title: 'Field trials',
        text: 'We fly set scenarios at different heights and along different routes.',
      },
      jammerTests: {
        title: 'Jammer tests',
        text: 'We check range and side effects, but only with an authorised body and once permits are in place.',
      },
      crisisTraining: {
        title: 'Crisis training',
        text: 'We rehearse an alert with your guards, from assessing the situation to notifying the authorities.',
      },
    },
  },
  jamming: {
    id: 'law',
    label: 'The law',
    title: 'Who may jam drones in Poland',
    intro:
      'Polish law allows a drone to be destroyed, disabled or taken over only in the cases it lists, such as a threat to life or to a protected site.',
    note: legalBasis(
      `Article 156ze of Poland's [Aviation Law](${acts.aviation}), Article 6zj of its [Crisis Management Act](${acts.crisisManagement}) and Articles 138 and 447 of its [Electronic Communications Law](${acts.electronicCommunications})`,
    ),
    items: {
      stateAgencies: {
        title: 'State agencies and armed guards',
        tag: 'Yes, in the listed cases',
        text: 'Depending on the situation, those authorised include the police, the Border Guard, the State Protection Service, the armed forces, airport security and guards from specialist armed security units ([[SUFO]]).',
      },
      criticalInfrastructure: {
        title: 'Critical infrastructure operators',
        tag: 'Yes, with conditions',
        text: "Since {law.jamming}, they may decide to use jammers in the same cases, for as long as their SUFO guards need to act. They must report the equipment and each use to the interior minister, the President of [[UKE]] (Poland's telecoms regulator) and the military frequency management authority.",
      },
      otherCompanies: {
        title: 'Other companies and individuals',
        tag: 'No',
        text: 'They have no such powers. Nor do consultancies, including ours. Transmitting without a required radio permit is an offence. You can still detect drones, record incidents and call the authorities.',
      },
    },
  },
  tests: {
    id: 'tests',
    label: 'Measurement',
    title: 'Performance tests and reporting',
    intro:
      'We compare the flight log with what the system showed. The report gives the results, test conditions, a map of blind spots and recommendations. Our scenarios draw on CWA 18150:2024, a European pre-standard that covers detection, tracking and identification, but not neutralisation.',
    table: {
      head: {
        metric: 'Metric',
        check: 'What we check',
      },
      rows: {
        detectionRange: {
          metric: 'Detection range',
          check: 'How far away the system picks up a drone in each direction.',
        },
        trackContinuity: {
          metric: 'Track continuity',
          check: 'Whether it loses the target behind a building or close to the ground.',
        },
        identificationAccuracy: {
          metric: 'Identification accuracy',
          check: "Whether it can tell a drone from a bird, and your drone from an intruder's.",
        },
        falseAlarms: {
          metric: 'False alarms',
          check: 'How many times a day it calls out the guards for nothing.',
        },
        responseTime: {
          metric: 'Response time',
          check: "How many seconds pass between detection and the operator's decision.",
        },
      },
    },
    button: {
      label: 'Talk to us about testing',
      href: routes.contact.path,
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      detectionAlone: {
        question: 'Is detection worthwhile if we are not allowed to jam?',
        answer:
          'Yes. An early alert lets you stop work, move people out of danger and call the police. The recorded flight path later helps establish where the drone took off.',
      },
      sensors: {
        question: 'Which type of sensor is best?',
        answer:
          'None is enough on its own. A radio receiver misses a drone that is not transmitting, radar can mistake a bird for a drone, and cameras depend on the weather. We choose the mix after a site survey and spectrum analysis.',
      },
      beforeBuying: {
        question: 'Can you test a system before we buy it?',
        answer:
          'Yes, if the supplier makes it available for trials. We put competing systems through the same scenarios, so you can compare the results and write them into the contract as acceptance criteria.',
      },
    },
  },
  enquiry: {
    title: 'Request a quote',
    intro:
      'We will be in touch within {response.answer} {hour|hours}. Tell us the type of site and the stage of your project, but leave out any security details.',
  },
};
