// The process that reads one uploaded file, so that no parser of such files runs in the server.
import { prepareUpload } from '../files/prepare-upload';
import { answerJobs } from '#platform/child-job';

answerJobs(prepareUpload);
