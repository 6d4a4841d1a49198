import './ui/base.css';
import './ui/controls.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { App } from './app';
import { dataClient } from '../shared/data-client';
import { refreshOnContactSent, refreshOnFocus } from './data/query-client';
import { Freshness } from './layout/freshness';

const root = document.getElementById('panel');
if (!root) throw new Error('The page has no #panel element.');

refreshOnContactSent();
refreshOnFocus();

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={dataClient}>
      <Router base="/panel">
        <App />
      </Router>
      <Freshness />
    </QueryClientProvider>
  </StrictMode>,
);
